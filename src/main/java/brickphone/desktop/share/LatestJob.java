package brickphone.desktop.share;

import brickphone.core.AppCrashException;
import brickphone.io.Errors;
import java.awt.EventQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/**
 * Runs slow work off the event thread, where each job makes the one before it needless. Results,
 * progress and failures come back on the event thread, and only from the latest job.
 */
final class LatestJob {
  private final Executor worker;
  private final DoubleConsumer progress;
  private final Consumer<String> failure;
  private final AtomicInteger latest = new AtomicInteger();

  LatestJob(Executor worker, DoubleConsumer progress, Consumer<String> failure) {
    this.worker = worker;
    this.progress = progress;
    this.failure = failure;
  }

  /** The job is given a listener for its progress, which stops it once it is needless. */
  <T> void start(Function<DoubleConsumer, T> job, Consumer<T> then) {
    int number = latest.incrementAndGet();
    worker.execute(
        () -> {
          try {
            DoubleConsumer listener = progressOf(number);
            listener.accept(0);
            T result = job.apply(listener);
            tell(number, () -> then.accept(result));
          } catch (CancellationException e) {
            // Nobody is waiting for it any more.
          } catch (AppCrashException crash) {
            tell(number, () -> failure.accept("the app crashed.\n" + crash.report()));
          } catch (RuntimeException | OutOfMemoryError e) {
            tell(number, () -> failure.accept(Errors.describe(e)));
          }
        });
  }

  void cancel() {
    latest.incrementAndGet();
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
