package brickphone.testing;

import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** Waits for things to come true, however busy the machine is. */
public final class Await {
  private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(45);

  private Await() {}

  /** Looks until what it sees is as wanted, and returns that. A failure shows the last look. */
  public static <T> T until(String what, Callable<T> look, Predicate<T> wanted) {
    long start = System.nanoTime();
    try {
      while (true) {
        T seen = look.call();
        if (wanted.test(seen)) {
          return seen;
        } else if (System.nanoTime() - start > PATIENCE_NANOS) {
          throw new AssertionError("Waited in vain for " + what + ". The last look gave:\n" + seen);
        }
        // A look takes processor time from what it waits for, so a long wait looks less often.
        long waited = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
        Thread.sleep(Math.min(25 + waited / 4, 150));
      }
    } catch (Exception e) {
      throw new AssertionError("While waiting for " + what, e);
    }
  }

  public static void until(String what, Callable<Boolean> holds) {
    until(what, holds, Boolean::booleanValue);
  }
}
