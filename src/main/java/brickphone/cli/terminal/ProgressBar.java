package brickphone.cli.terminal;

import java.io.Console;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Shows the part of a job that is done, on a terminal only, and only once it has taken a while. */
public final class ProgressBar implements DoubleConsumer, AutoCloseable {
  private static final int CELLS = 40;
  private static final long QUIET_NANOS = 500_000_000;

  private final @Nullable Console terminal = terminal();
  private final long start = System.nanoTime();
  private int shownPercent = -1;

  /** Returns the terminal, or null in a pipe or after a double click. */
  @SuppressWarnings("SystemConsoleNull")
  public static @Nullable Console terminal() {
    Console console = System.console();
    try {
      // Java 22 to 24 have a console even in a pipe.
      return console == null || (boolean) Console.class.getMethod("isTerminal").invoke(console)
          ? console
          : null;
    } catch (ReflectiveOperationException olderJava) {
      return console;
    }
  }

  @Override
  public void accept(double part) {
    int percent = (int) Math.max(0, Math.min(100, part * 100));
    if (terminal != null && percent != shownPercent && System.nanoTime() - start > QUIET_NANOS) {
      shownPercent = percent;
      int full = percent * CELLS / 100;
      terminal.printf("\r[%s%s] %3s%%", "#".repeat(full), "-".repeat(CELLS - full), percent);
    }
  }

  /** Wipes the bar, so that what comes next has a clean line. */
  @Override
  public void close() {
    if (terminal != null && shownPercent >= 0) {
      terminal.printf("\r%s\r", " ".repeat(CELLS + "[] 100%".length()));
    }
  }
}
