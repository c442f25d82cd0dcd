package brickphone.io;

import java.util.Locale;
import java.util.Set;

/** Which system this is. */
public final class Platform {
  private static final String NAME = System.getProperty("os.name", "");

  public static final boolean MAC = NAME.startsWith("Mac");
  public static final boolean WINDOWS = NAME.startsWith("Windows");
  public static final boolean X11 = !MAC && !WINDOWS;

  private Platform() {}

  /** Windows takes these for devices, whatever their extension, and writes no file. */
  public static boolean isReservedOnWindows(String name) {
    String stem =
        name.substring(0, (name + ".").indexOf('.')).stripTrailing().toLowerCase(Locale.ROOT);
    boolean isPort =
        stem.length() == 4
            && (stem.startsWith("com") || stem.startsWith("lpt"))
            && "0123456789¹²³".indexOf(stem.charAt(3)) >= 0;
    return isPort || Set.of("con", "prn", "aux", "nul", "conin$", "conout$").contains(stem);
  }
}
