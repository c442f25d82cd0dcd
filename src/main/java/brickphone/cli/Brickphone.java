package brickphone.cli;

import brickphone.apps.BuiltInApps;
import brickphone.core.AppCrashException;
import brickphone.core.Program;
import brickphone.desktop.AwtFrontend;
import brickphone.desktop.DisplayCheck;
import brickphone.host.LaunchOptions;
import brickphone.host.RealTimeLoop;
import brickphone.loader.AppFile;
import brickphone.replay.Replay;
import brickphone.store.UserDirectories;
import brickphone.text.BadInputException;
import brickphone.text.Spelling;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line: its commands, and how their errors are told. */
@Command(
    name = "brickphone",
    description = "A handset with an 84x48 screen, Snake, and exact GIFs.",
    mixinStandardHelpOptions = true,
    versionProvider = Brickphone.Version.class,
    scope = ScopeType.INHERIT,
    sortOptions = false,
    subcommands = {
      PlayCommand.class,
      WatchCommand.class,
      ExportCommand.class,
      TraceCommand.class,
      VerifyCommand.class,
      ListCommand.class,
      NewCommand.class,
      TuneCommand.class,
      CommandLine.HelpCommand.class,
    })
public final class Brickphone implements Callable<Integer> {
  static final int OK = 0;

  /** An {@code expect} line failed, or an app crashed. */
  static final int FAILED = 1;

  static final int BAD_INPUT = 2;

  @CommandLine.Option(
      names = "--home",
      paramLabel = "DIR",
      scope = ScopeType.INHERIT,
      description = "Keep settings, scores and captures here, not in the system's usual folders.")
  @Nullable Path home;

  @CommandLine.Mixin WindowOptions window = new WindowOptions();

  static int run(String... args) {
    if (args.length > 0) {
      return commandLine().execute(args);
    }
    // Loading picocli would add a third to the usual launch.
    try {
      return new Brickphone().call();
    } catch (RuntimeException error) {
      return failure(error);
    }
  }

  static CommandLine commandLine() {
    return new CommandLine(new Brickphone())
        .setExpandAtFiles(false)
        .setAllowSubcommandsAsOptionParameters(true)
        .registerConverter(Path.class, Brickphone::path)
        .setExecutionStrategy(Brickphone::execute)
        .setParameterExceptionHandler((error, unused) -> misuse(error))
        .setExecutionExceptionHandler((error, command, parsed) -> failure(error));
  }

  /** Refuses the window's options before another command, which would not heed them. */
  private static int execute(CommandLine.ParseResult parsed) {
    CommandLine.ParseResult command = parsed.subcommand();
    if (command != null && !List.of("play", "watch").contains(command.commandSpec().name())) {
      for (CommandLine.Model.OptionSpec option : parsed.matchedOptions()) {
        String name = option.longestName();
        if (option.scopeType() != ScopeType.INHERIT
            && !option.usageHelp()
            && !option.versionHelp()) {
          String verb = command.commandSpec().name();
          String fix =
              command.commandSpec().findOption(name) == null
                  ? " is not an option of "
                  : " must come after ";
          return failure(new BadInputException(name + fix + verb + "."));
        }
      }
    }
    return new CommandLine.RunLast().execute(parsed);
  }

  @Override
  public Integer call() {
    return open(new LaunchOptions(home(), BuiltInApps.builtIn()), window);
  }

  /** Opens the window, with the options before the command and after it, until it is closed. */
  int open(LaunchOptions launch, WindowOptions options) {
    if (!options.equals(window)) {
      window.applyTo(launch);
    }
    options.applyTo(launch);
    DisplayCheck.require();
    RealTimeLoop loop = new RealTimeLoop(launch);
    try (AwtFrontend frontend = new AwtFrontend(launch, loop)) {
      loop.run(frontend);
    }
    return OK;
  }

  /** Returns the home folder. Commands without a window only read it. */
  UserDirectories home() {
    return home == null ? UserDirectories.systemDefault() : UserDirectories.at(home);
  }

  /** Returns the built-in apps and those of the home folder. A broken one is reported. */
  List<Program> installedApps() {
    List<Program> programs = new ArrayList<>(BuiltInApps.builtIn());
    for (AppFile file : AppFile.in(home().apps())) {
      try {
        programs.add(file.load());
      } catch (BadInputException | AppCrashException error) {
        reportError(file.path().getFileName() + " is left out: " + error.getMessage());
      }
    }
    return programs;
  }

  static Path path(String name) {
    try {
      return Path.of(name);
    } catch (InvalidPathException e) {
      throw new BadInputException(
          "this system can't spell the path "
              + name
              + ".\nUse a UTF-8 locale, such as LC_ALL=C.UTF-8, or a plainer name.");
    }
  }

  /** Prints one or two plain lines on standard error. */
  public static void reportError(String message) {
    System.err.println("brickphone: " + message);
  }

  private static int misuse(ParameterException error) {
    if (error.getCause() instanceof BadInputException cause) {
      return failure(cause);
    }
    if (error instanceof UnmatchedArgumentException unknown
        && unknown.getCommandLine().getParent() == null
        && !unknown.isUnknownOption()) {
      return failure(notACommand(unknown.getUnmatched().get(0), unknown.getCommandLine()));
    }
    String fix = "See " + error.getCommandLine().getCommandSpec().qualifiedName() + " --help.";
    if (error instanceof UnmatchedArgumentException unknown
        && !unknown.getSuggestions().isEmpty()) {
      fix = "Did you mean " + unknown.getSuggestions().get(0) + "? " + fix;
    }
    reportError(error.getMessage() + "\n" + fix);
    return BAD_INPUT;
  }

  private static BadInputException notACommand(String word, CommandLine line) {
    boolean app = AppFile.isNamedAsApp(word) || BuiltInApps.has(word);
    if (app || Replay.isNamedAsOne(word)) {
      return new BadInputException(
          "a command must come first. Try: " + (app ? "play " : "watch ") + word);
    }
    return new BadInputException(Spelling.unknown("command", word, line.getSubcommands().keySet()));
  }

  static int failure(Exception error) {
    if (error instanceof AppCrashException crash) {
      reportError("the app crashed.\n" + crash.report());
      return FAILED;
    } else if (error instanceof BadInputException bad) {
      reportError(bad.getMessage());
      return BAD_INPUT;
    }
    reportError("something went wrong inside Brickphone: " + error);
    return BAD_INPUT;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Brickphone.class.getPackage().getImplementationVersion();
      return new String[] {"Brickphone " + (version == null ? "(not packaged)" : version)};
    }
  }
}
