package brickphone.text;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** An error that the user can fix. The message is one or two plain lines, ready to show. */
public class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final boolean tooNew;

  public BadInputException(String message) {
    this(message, null, /* tooNew= */ false);
  }

  private BadInputException(String message, @Nullable Throwable cause, boolean tooNew) {
    super(message, cause);
    this.tooNew = tooNew;
  }

  /** Returns the error of a file that is sound, but needs a later release. */
  public static BadInputException tooNew(String message) {
    return new BadInputException(message, null, /* tooNew= */ true);
  }

  public boolean isTooNew() {
    return tooNew;
  }

  /** Returns this error with its place, such as a file and line, in front. */
  public BadInputException at(String place) {
    return new BadInputException(place + ": " + getMessage(), this, tooNew);
  }

  /** Returns an error such as "can't read a.gif: it is cut short", for the verb "read". */
  public static BadInputException cannot(String verb, Object file, IOException cause) {
    return new BadInputException(
        "can't " + verb + " " + file + ": " + reason(cause), cause, /* tooNew= */ false);
  }

  private static String reason(IOException e) {
    String reason = e.getMessage();
    return reason == null || reason.isEmpty()
        ? "the system gave no reason"
        : Character.toLowerCase(reason.charAt(0)) + reason.substring(1);
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
