package brickphone.sdk;

/** The calls that {@link LeashFitter} puts into an app's code. Public only for that code. */
public final class Leash {
  private Leash() {}

  /** Throws if this thread has been abandoned. Java has no other way to stop a busy loop. */
  public static void check() {
    Supervisor.stopIfAbandoned();
  }

  /** Stands in for {@link System#exit}, which would switch the phone off. */
  @SuppressWarnings("DoNotCallSuggester")
  public static void exit(int status) {
    throw new IllegalStateException("Call phone.finish(), not System.exit(" + status + ")");
  }
}
