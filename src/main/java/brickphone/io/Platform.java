package brickphone.io;

/** Which system this is. */
public final class Platform {
  private static final String NAME = System.getProperty("os.name", "");

  public static final boolean MAC = NAME.startsWith("Mac");
  public static final boolean WINDOWS = NAME.startsWith("Windows");
  public static final boolean X11 = !MAC && !WINDOWS;

  private Platform() {}
}
