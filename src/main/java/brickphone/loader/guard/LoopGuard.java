package brickphone.loader.guard;

import java.lang.ref.SoftReference;

/** The checks that {@link LoopGuardInjector} puts into an app's code. Public only for that code. */
public final class LoopGuard {
  private static final int RESERVE_BYTES = 8 << 20;

  /**
   * Lets the phone outlive an app that fills the memory. Before any thread runs out, the JVM drops
   * this reserve; that leaves the others room, and is the sign to stop the app.
   */
  private static volatile SoftReference<byte[]> reserve =
      new SoftReference<>(new byte[RESERVE_BYTES]);

  private LoopGuard() {}

  /**
   * Throws if this thread has been abandoned, or the memory is nearly full. Java has no other way
   * to stop a busy loop.
   */
  public static void check() {
    Watchdog.stopIfAbandoned();
    if (reserve.get() == null) {
      renewReserve();
    }
  }

  /** Stands in for {@link System#exit}, which would switch the phone off. */
  @SuppressWarnings("DoNotCallSuggester")
  public static void exit(int status) {
    throw new IllegalStateException("Call phone.finish(), not System.exit(" + status + ")");
  }

  /** Stands in for {@link Runtime#exit} and {@link Runtime#halt}. */
  public static void exit(Runtime unused, int status) {
    exit(status);
  }

  /** The JVM also drops a reserve that has merely lain idle. */
  private static void renewReserve() {
    Runtime heap = Runtime.getRuntime();
    heap.gc();
    long room = heap.maxMemory() - heap.totalMemory() + heap.freeMemory();
    if (room < Math.max(2L * RESERVE_BYTES, heap.maxMemory() / 5)) {
      throw new OutOfMemoryError("the app has filled the memory");
    }
    reserve = new SoftReference<>(new byte[RESERVE_BYTES]);
  }
}
