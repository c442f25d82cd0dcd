package brickphone.web.app;

/** Throws as a JVM does, where WebAssembly would trap and no {@code catch} would see it. */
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
