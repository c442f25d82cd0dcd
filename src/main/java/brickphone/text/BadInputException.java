package brickphone.text;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;

/** An error that the user can fix. The message is one or two plain lines, ready to show. */
public final class BadInputException extends RuntimeException {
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

  /** Returns an error such as "can't write a.gif: permission denied", for the verb "write". */
  public static BadInputException cannot(String verb, Object file, IOException cause) {
    return new BadInputException(
        "can't " + verb + " " + file + ": " + reason(cause), cause, /* tooNew= */ false);
  }

  private static String reason(IOException e) {
    if (e instanceof NoSuchFileException) {
      return "there is no such file or folder";
    } else if (e instanceof AccessDeniedException) {
      return "permission denied";
    } else if (e instanceof FileAlreadyExistsException exists) {
      return "the file " + exists.getFile() + " is in the way";
    }
    String reason = e instanceof FileSystemException known ? known.getReason() : e.getMessage();
    return reason == null || reason.isEmpty()
        ? "the system gave no reason"
        : Character.toLowerCase(reason.charAt(0)) + reason.substring(1);
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
