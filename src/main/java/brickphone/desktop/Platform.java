package brickphone.desktop;

/** Which system this is. */
final class Platform {
  private static final String NAME = System.getProperty("os.name", "");

  static final boolean MAC = NAME.startsWith("Mac");
  static final boolean WINDOWS = NAME.startsWith("Windows");
  static final boolean X11 = !MAC && !WINDOWS;

  private Platform() {}
}
