package brickphone.host;

import java.nio.file.Path;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Tells the user things, in the window and on the terminal. For any thread. */
final class Messages {
  private final Desk desk;
  private final Executor loop;

  /** Whether the status line holds a mere hint, which the next hint may clear. */
  private boolean hinting;

  Messages(Desk desk, Executor loop) {
    this.desk = desk;
    this.loop = loop;
  }

  void problem(String text) {
    System.err.println("brickphone: " + text);
    String firstLine = text.lines().findFirst().orElse(" ");
    boolean startsWithAWord = firstLine.matches("[a-z']+ .*"); // And not with a file's name.
    char first = firstLine.charAt(0);
    show(
        (startsWithAWord ? Character.toUpperCase(first) : first) + firstLine.substring(1),
        true,
        null);
  }

  /** Tells of a file that has been written. */
  void saved(Path file, String measures) {
    String detail = measures.isEmpty() ? "" : " (" + measures + ")";
    System.out.println("Saved " + file + detail);
    show("Saved " + file.getFileName() + detail, false, file);
  }

  /** Shows a hint, or clears the last one for "". For the phone's own thread. */
  void hint(String text) {
    loop.execute(
        () -> {
          if (hinting || !text.isEmpty()) {
            hinting = !text.isEmpty();
            desk.report(new Desk.Status(text, false, null));
          }
        });
  }

  private void show(String text, boolean problem, @Nullable Path file) {
    loop.execute(
        () -> {
          hinting = false;
          desk.report(new Desk.Status(text, problem, file));
        });
  }
}
