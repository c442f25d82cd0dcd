package brickphone.sdk;

import static java.util.Objects.requireNonNull;

import brickphone.core.AppCrash;
import java.nio.file.Path;
import java.util.Objects;

/** Why an app's file can't be loaded. The message is the whole story, for a terminal. */
public final class AppFault extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String fileName;
  private final int line;
  private final String brief;

  AppFault(Path file, int line, String brief, String message) {
    super(message);
    this.fileName = String.valueOf(file.getFileName());
    this.line = line;
    this.brief = brief;
  }

  /** Returns a fault of the file as a whole. */
  static AppFault of(Path file, String brief, String reason) {
    return new AppFault(file, 0, brief, file + ": " + reason);
  }

  static AppFault of(Path file, AppCrash crash) {
    String place = crash.place();
    int line = place.startsWith(file.getFileName() + ":") ? lineOf(place) : 0;
    Throwable cause = crash.getCause();
    String brief = Objects.toString(cause.getMessage(), cause.getClass().getSimpleName());
    return new AppFault(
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

  /** Returns the line of the first error, or 0 where the fault has none. */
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
