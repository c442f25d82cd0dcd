package brickphone.session;

import org.jspecify.annotations.Nullable;

/**
 * A message for the front end's status line.
 *
 * @param file the path of a file that was saved, whose folder the user is offered
 */
public record Status(Kind kind, String text, @Nullable String file) {
  public enum Kind {
    /** Advice for the present screen. An empty one clears the last hint, and nothing else. */
    HINT,
    NEWS,
    /** Its first line is for the status line, and all of it for the terminal. */
    PROBLEM
  }

  public static Status hint(String text) {
    return new Status(Kind.HINT, text, null);
  }

  public static Status problem(String text) {
    return new Status(Kind.PROBLEM, text, null);
  }

  public boolean isProblem() {
    return kind == Kind.PROBLEM;
  }

  /** Returns the first line alone, with a capital unless it starts with a file's name. */
  public Status headline() {
    String line = text.split("\n", 2)[0];
    return new Status(
        kind,
        line.matches("[a-z']+ .*")
            ? Character.toUpperCase(line.charAt(0)) + line.substring(1)
            : line,
        file);
  }
}
