package brickphone.cli;

import brickphone.cli.terminal.ProgressBar;
import brickphone.cli.terminal.UsageErrors;
import brickphone.desktop.ErrorDialog;
import brickphone.io.Errors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.ParameterException;

/** Runs one command line, and turns whatever it throws into a message and an exit status. */
public final class Launcher implements Thread.UncaughtExceptionHandler {
  /** Whether the arguments are those that a double click gives. */
  private boolean doubleClick;

  private Launcher() {}

  /** Returns the exit status. {@code Main} calls this by name. */
  public static int run(String... args) {
    Launcher launcher = new Launcher();
    Thread.setDefaultUncaughtExceptionHandler(launcher);
    try {
      launcher.doubleClick = args.length == 0;
      // Loading picocli would add a third to the usual launch.
      return args.length == 0 ? new Brickphone().call() : launcher.new Parser().execute(args);
    } catch (Throwable error) {
      return launcher.fail(error);
    }
  }

  /** Reports what escapes the threads that are not ours, such as AWT's. */
  @Override
  public void uncaughtException(Thread thread, Throwable error) {
    Brickphone.reportError(Errors.describe(error));
  }

  private int fail(Throwable error) {
    int status = Brickphone.failure(error);
    if (doubleClick && ProgressBar.terminal() == null) {
      ErrorDialog.show(Brickphone.describe(error));
    }
    return status;
  }

  /** A class of its own, so that picocli is loaded only when there are arguments. */
  private final class Parser {
    int execute(String... args) throws Throwable {
      CommandLine line = Brickphone.commandLine();
      try {
        return Brickphone.execute(line.parseArgs(args));
      } catch (ExecutionException wrapper) {
        throw wrapper.getCause() == null ? wrapper : wrapper.getCause();
      } catch (ParameterException error) {
        if (!UsageErrors.lacksOnlyWatch(error)) {
          throw UsageErrors.explain(error);
        }
        doubleClick = args.length == 1;
        return execute(Stream.concat(Stream.of("watch"), Stream.of(args)).toArray(String[]::new));
      }
    }
  }
}
