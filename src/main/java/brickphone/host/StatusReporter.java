package brickphone.host;

import java.nio.file.Path;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Tells the user things, in the window and on the terminal. For any thread. */
final class StatusReporter {
  private final Frontend frontend;
  private final Executor loop;

  /** Whether the status line holds a mere hint, which the next hint may clear. */
  private boolean hinting;

  StatusReporter(Frontend frontend, Executor loop) {
    this.frontend = frontend;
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
            frontend.report(new Frontend.Status(text, false, null));
          }
        });
  }

  private void show(String text, boolean problem, @Nullable Path file) {
    loop.execute(
        () -> {
          hinting = false;
          frontend.report(new Frontend.Status(text, problem, file));
        });
  }
}
