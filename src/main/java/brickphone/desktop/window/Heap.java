package brickphone.desktop.window;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/** Hands memory back to the system, which the JVM does not do while the phone is quiet. */
final class Heap {
  private Heap() {}

  /** Collects garbage. Left to itself, the JVM would then keep over three times what is in use. */
  static void trim() {
    try {
      HotSpotDiagnosticMXBean jvm =
          ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
      jvm.setVMOption("MinHeapFreeRatio", "10");
      jvm.setVMOption("MaxHeapFreeRatio", "30");
    } catch (RuntimeException | LinkageError e) {
      // Another make of JVM, or a runtime without that module, hands back what it sees fit.
    }
    System.gc();
  }
}
