package brickphone.desktop.jobs;

import brickphone.core.AppCrashException;
import brickphone.io.Errors;
import java.awt.EventQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs slow work off the event thread, where each job makes the one before it needless, and
 * interrupts it. Results, progress and failures come back on the event thread, and only from the
 * latest job. For the event thread.
 */
public final class LatestJob {
  private final DoubleConsumer progress;
  private final Consumer<String> failure;
  private final AtomicInteger latest = new AtomicInteger();
  private @Nullable Future<?> running;

  public LatestJob(DoubleConsumer progress, Consumer<String> failure) {
    this.progress = progress;
    this.failure = failure;
  }

  /** The job is given a listener for its progress, which stops it once it is needless. */
  public <T> void start(ExecutorService worker, Function<DoubleConsumer, T> job, Consumer<T> then) {
    cancel();
    int number = latest.get();
    running =
        worker.submit(
            () -> {
              try {
                T result = job.apply(progressOf(number));
                tell(number, () -> then.accept(result));
              } catch (CancellationException e) {
                // Nobody is waiting for it any more.
              } catch (AppCrashException crash) {
                tell(number, () -> failure.accept("the app crashed.\n" + crash.report()));
              } catch (RuntimeException | Error e) {
                tell(number, () -> failure.accept(Errors.describe(e)));
              }
            });
  }

  public void cancel() {
    latest.incrementAndGet();
    if (running != null) {
      running.cancel(true);
    }
  }

  private DoubleConsumer progressOf(int number) {
    AtomicInteger toldPercent = new AtomicInteger();
    return part -> {
      int percent = (int) (100 * part);
      if (number != latest.get()) {
        throw new CancellationException();
      } else if (toldPercent.getAndSet(percent) != percent) {
        tell(number, () -> progress.accept(part));
      }
    };
  }

  private void tell(int number, Runnable news) {
    EventQueue.invokeLater(
        () -> {
          if (number == latest.get()) {
            news.run();
          }
        });
  }
}
