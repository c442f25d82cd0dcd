package brickphone.loader;

import static java.util.Objects.requireNonNull;

import brickphone.core.AppCrashException;
import java.nio.file.Path;
import java.util.Objects;

/** An app's file can't be loaded. The message has the full report, for a terminal. */
public final class AppLoadException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String fileName;
  private final int line;
  private final String brief;

  AppLoadException(Path file, int line, String brief, String message) {
    super(message);
    this.fileName = String.valueOf(file.getFileName());
    this.line = line;
    this.brief = brief;
  }

  /** Returns an error of the file as a whole. */
  static AppLoadException of(Path file, String brief, String reason) {
    return new AppLoadException(file, 0, brief, file + ": " + reason);
  }

  static AppLoadException of(Path file, AppCrashException crash) {
    String place = crash.place();
    int line = place.startsWith(file.getFileName() + ":") ? lineOf(place) : 0;
    Throwable cause = crash.getCause();
    String brief = Objects.toString(cause.getMessage(), cause.getClass().getSimpleName());
    return new AppLoadException(
        file,
        line,
        brief.lines().findFirst().orElse(""),
        file + " crashed as it loaded.\n" + crash.report());
  }

  private static int lineOf(String place) {
    return Math.max(0, Integer.parseInt(place.substring(place.lastIndexOf(':') + 1)));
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

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
