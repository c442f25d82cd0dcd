package brickphone.loader.guard;

/** The checks that {@link LoopGuardInjector} puts into an app's code. Public only for that code. */
public final class LoopGuard {
  private LoopGuard() {}

  /**
   * Throws if this thread has been abandoned, or the memory is nearly full. Java has no other way
   * to stop a busy loop.
   */
  public static void check() {
    Watchdog.stopIfAbandoned();
    HeapReserve.check();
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
}
