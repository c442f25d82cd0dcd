package brickphone.loader;

import brickphone.core.AppCrashException;
import brickphone.text.BadInputException;
import java.nio.file.Path;
import java.util.Objects;

/** An app's file can't be loaded. The message has the full report, for a terminal. */
public final class AppLoadException extends BadInputException {
  private static final long serialVersionUID = 1;

  private final String fileName;
  private final int line;
  private final String brief;

  AppLoadException(Path file, int line, String brief, String message) {
    this(String.valueOf(file.getFileName()), line, brief, message);
  }

  private AppLoadException(String fileName, int line, String brief, String message) {
    super(message);
    this.fileName = fileName;
    this.line = line;
    this.brief = brief;
  }

  /** Returns an error of the file as a whole. */
  static AppLoadException of(Path file, String brief, String reason) {
    return new AppLoadException(file, 0, brief, file + ": " + reason);
  }

  static AppLoadException of(Path file, AppCrashException crash) {
    String place = crash.place();
    boolean placed = place.matches(".*\\.java:\\d+");
    int colon = place.lastIndexOf(':');
    Throwable cause = crash.getCause();
    String brief = Objects.toString(cause.getMessage(), cause.getClass().getSimpleName());
    return new AppLoadException(
        placed ? place.substring(0, colon) : String.valueOf(file.getFileName()),
        placed ? Integer.parseInt(place.substring(colon + 1)) : 0,
        brief.lines().findFirst().orElse(""),
        file + " crashed as it loaded.\n" + crash.report());
  }

  /** Returns the file's name without its folder. */
  public String fileName() {
    return fileName;
  }

  /** Returns the line of the first error, or 0 where the error has none. */
  public int line() {
    return line;
  }

  /** Returns a few words for the LCD, such as {@code ';' expected}. */
  public String brief() {
    return brief;
  }
}
