package brickphone.io;

/** Which system this is. */
public final class Platform {
  private static final String NAME = System.getProperty("os.name", "");

  public static final boolean MAC = NAME.startsWith("Mac");
  public static final boolean WINDOWS = NAME.startsWith("Windows");
  public static final boolean X11 = !MAC && !WINDOWS;

  private Platform() {}

  /** Windows takes these for devices, whatever their extension, and writes no file. */
  public static boolean isReservedOnWindows(String name) {
    return name.matches("(?is)(con|prn|aux|nul|conin\\$|conout\\$|(com|lpt)[0-9¹²³]) *(\\..*)?");
  }
}
