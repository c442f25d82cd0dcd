package brickphone.loader.guard;

import java.lang.ref.SoftReference;

/**
 * Lets the phone outlive an app that fills the memory. Before any thread runs out, the JVM drops
 * this reserve; that leaves the others room, and is the sign to stop the app.
 */
final class HeapReserve {
  private static final int BYTES = 8 << 20;
  private static volatile SoftReference<byte[]> reserve = new SoftReference<>(new byte[BYTES]);

  private HeapReserve() {}

  static void check() {
    if (reserve.get() == null) {
      renew();
    }
  }

  /** The JVM also drops a reserve that has merely lain idle. */
  private static void renew() {
    Runtime heap = Runtime.getRuntime();
    heap.gc();
    long room = heap.maxMemory() - heap.totalMemory() + heap.freeMemory();
    if (room < Math.max(2L * BYTES, heap.maxMemory() / 5)) {
      throw new OutOfMemoryError("the app has filled the memory");
    }
    reserve = new SoftReference<>(new byte[BYTES]);
  }
}
