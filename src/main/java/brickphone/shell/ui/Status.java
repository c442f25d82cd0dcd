package brickphone.shell.ui;

import org.jspecify.annotations.Nullable;

/**
 * A message for the front end's status line.
 *
 * @param file the path of a file that was saved, whose folder the user is offered
 */
public record Status(boolean isProblem, String text, @Nullable String file) {
  public static Status news(String text) {
    return new Status(false, text, null);
  }

  /** Its first line is for the status line, and all of it for the terminal. */
  public static Status problem(String text) {
    return new Status(true, text, null);
  }

  /** Returns a problem's first line alone, with a capital unless it starts with a file's name. */
  public Status headline() {
    String line = isProblem ? text.split("\n", 2)[0] : text;
    return new Status(
        isProblem,
        line.matches("[a-z']+ .*")
            ? Character.toUpperCase(line.charAt(0)) + line.substring(1)
            : line,
        file);
  }
}
