package brickphone.loader.guard;

import static java.util.Objects.requireNonNull;

import brickphone.core.AppCrashException;
import brickphone.io.Workers;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Runs work on another thread, and gives up on it when one call into the app takes too long. Time
 * between such calls, as in encoding a GIF, is not counted.
 */
public final class Watchdog {
  public static final Watchdog TWO_SECONDS = new Watchdog(Duration.ofSeconds(2));
  public static final Watchdog PATIENT = new Watchdog(Duration.ofDays(365));

  /** Counting looks, not reading a clock, forgives an app for a laptop that slept mid-call. */
  private static final Duration LOOK = Duration.ofMillis(50);

  private static final ExecutorService WORKERS =
      Executors.newCachedThreadPool(work -> Workers.prepare(new Worker(work)));
  private static final long ABANDONED = -1;

  /** Some of an app's code. */
  public interface Call {
    void run() throws Throwable;
  }

  private volatile Duration limit;
  private volatile String advice = "\nTo use a debugger, add --no-timeout.";

  public Watchdog(Duration limit) {
    this.limit = limit;
  }

  public void limitTo(Watchdog other) {
    advice = "";
    limit = other.limit;
  }

  /** Does work that may make many a {@link #call}, and waits for it. */
  public void supervise(Runnable work) {
    if (Thread.currentThread() instanceof Worker) {
      work.run();
      return;
    }
    Job job = new Job();
    await(job, WORKERS.submit(() -> job.run(work)));
  }

  /**
   * Makes one call into the app, such as "tick()". Throws {@link AppCrashException} if that does.
   */
  public void call(String name, Call call) {
    if (Thread.currentThread() instanceof Worker worker) {
      worker.job.call(name, call);
    } else {
      supervise(() -> call(name, call));
    }
  }

  static void stopIfAbandoned() {
    if (Thread.currentThread() instanceof Worker worker && worker.job.edges.get() == ABANDONED) {
      throw new Abandoned();
    }
  }

  private void await(Job job, Future<?> outcome) {
    boolean interrupted = false;
    long seen = 0;
    long looks = 0;
    try {
      while (true) {
        try {
          outcome.get(LOOK.toMillis(), TimeUnit.MILLISECONDS);
          return;
        } catch (InterruptedException e) {
          interrupted = true;
        } catch (ExecutionException e) {
          if (e.getCause() instanceof Error error) {
            throw error;
          }
          throw (RuntimeException) requireNonNull(e.getCause());
        } catch (TimeoutException e) {
          long edges = job.edges.get();
          looks = edges == seen && edges % 2 == 1 ? looks + 1 : 0;
          seen = edges;
          if (LOOK.multipliedBy(looks).compareTo(limit) >= 0) {
            abandon(job, seen, outcome);
          }
        }
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** Does nothing if the call returns at the last moment. */
  private void abandon(Job job, long edges, Future<?> outcome) {
    HangException hang =
        new HangException(job.name, limit, advice, requireNonNull(job.thread).getStackTrace());
    if (job.edges.compareAndSet(edges, ABANDONED)) {
      outcome.cancel(true);
      throw new AppCrashException(hang);
    }
  }

  private static final class Job {
    /** Counts the starts and ends of calls, so it is odd during one. It publishes the fields. */
    final AtomicLong edges = new AtomicLong();

    @Nullable Thread thread;
    String name = "";

    void run(Runnable work) {
      thread = Thread.currentThread();
      ((Worker) thread).job = this;
      work.run();
    }

    void call(String callName, Call call) {
      stopIfAbandoned();
      name = callName;
      long during = edges.incrementAndGet();
      Throwable thrown = null;
      try {
        call.run();
      } catch (Throwable e) {
        thrown = e;
      }
      if (!edges.compareAndSet(during, during + 1)) {
        throw new Abandoned();
      } else if (thrown != null) {
        throw new AppCrashException(thrown);
      }
    }
  }

  private static final class Worker extends Thread {
    Job job = new Job();

    Worker(Runnable work) {
      super(work, "app");
    }
  }

  private static final class Abandoned extends Error {
    private static final long serialVersionUID = 1;
  }
}
