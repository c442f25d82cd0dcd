package brickphone.web.app;

import org.teavm.jso.JSBody;

/**
 * Does arithmetic as a JVM does, and throws where WebAssembly would trap past any {@code catch}.
 */
public final class Checked {
  private Checked() {}

  /** Dividing the least value by -1 would trap too. */
  public static int divide(int value, int by) {
    checkDivisor(by);
    return by == -1 ? -value : value / by;
  }

  public static long divide(long value, long by) {
    checkDivisor(by);
    return by == -1 ? -value : value / by;
  }

  public static int remainder(int value, int by) {
    checkDivisor(by);
    return value % by;
  }

  public static long remainder(long value, long by) {
    checkDivisor(by);
    return value % by;
  }

  /** TeaVM divides, truncates and subtracts, which loses digits. JavaScript's is the JVM's. */
  @JSBody(
      params = {"value", "by"},
      script = "return value % by;")
  public static native double remainder(double value, double by);

  public static float remainder(float value, float by) {
    return (float) remainder((double) value, (double) by);
  }

  public static int arraySize(int size) {
    if (size < 0) {
      throw new NegativeArraySizeException(Integer.toString(size));
    }
    return size;
  }

  private static void checkDivisor(long by) {
    if (by == 0) {
      throw new ArithmeticException("/ by zero");
    }
  }
}
