package brickphone.desktop.window;

import java.awt.EventQueue;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Runs a task on the event thread after a wait. Setting it again replaces the wait. */
final class Alarm {
  private static final ScheduledThreadPoolExecutor CLOCK = new ScheduledThreadPoolExecutor(1);

  private final Runnable ring;
  private @Nullable Future<?> pending;

  Alarm(Runnable task) {
    ring = () -> EventQueue.invokeLater(task);
  }

  /** A wait of {@link Long#MAX_VALUE} never ends. */
  void set(long nanos) {
    if (pending != null) {
      CLOCK.remove((Runnable) pending);
    }
    pending = nanos == Long.MAX_VALUE ? null : CLOCK.schedule(ring, nanos, TimeUnit.NANOSECONDS);
  }
}
