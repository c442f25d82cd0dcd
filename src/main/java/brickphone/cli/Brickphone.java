package brickphone.cli;

import brickphone.apps.BuiltInApps;
import brickphone.core.AppCrashException;
import brickphone.core.Program;
import brickphone.desktop.AwtFrontend;
import brickphone.desktop.DisplayCheck;
import brickphone.host.LaunchOptions;
import brickphone.host.RealTimeLoop;
import brickphone.io.Errors;
import brickphone.io.Platform;
import brickphone.io.TypedPaths;
import brickphone.loader.AppFile;
import brickphone.pack.PackedGame;
import brickphone.session.Input;
import brickphone.store.UserDirectories;
import brickphone.text.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The command line: its commands, and the exit status of each kind of error. */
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
      MessageCommand.class,
      TraceCommand.class,
      VerifyCommand.class,
      LinkCommand.class,
      ListCommand.class,
      NewCommand.class,
      PackCommand.class,
      TuneCommand.class,
      CommandLine.HelpCommand.class,
    })
public final class Brickphone implements Callable<Integer> {
  static final int OK = 0;

  /** An {@code expect} line failed, or an app crashed. */
  static final int FAILED = 1;

  static final int BAD_INPUT = 2;

  /** A bug in Brickphone itself: EX_SOFTWARE in sysexits.h. */
  static final int BUG = 70;

  @CommandLine.Option(
      names = "--home",
      paramLabel = "DIR",
      scope = ScopeType.INHERIT,
      description = "Keep settings, scores and captures here, not in the system's usual folders.")
  @Nullable Path home;

  @CommandLine.Mixin WindowOptions window = new WindowOptions();

  static CommandLine commandLine() {
    return new CommandLine(new Brickphone())
        .setCommandName(OwnCommand.name())
        .setExpandAtFiles(false)
        .setAllowSubcommandsAsOptionParameters(true)
        .registerConverter(Path.class, Brickphone::path);
  }

  /** Refuses the window's options before another command, which would not heed them. */
  static int execute(CommandLine.ParseResult parsed) {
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
          throw new BadInputException(name + fix + verb + ".");
        }
      }
    }
    return new CommandLine.RunLast().execute(parsed);
  }

  @Override
  public Integer call() {
    PackedGame game = PackedGame.own().orElse(null);
    Input first = game == null ? new Input.SwitchOn() : new Input.OpenOnly(game.program());
    return open(new LaunchOptions.Opening(ownApps(), first), Map.of(), window);
  }

  /**
   * Starts the options of a launch. A packed jar has the title and the looks that its author chose.
   */
  private LaunchOptions launchOptions(
      LaunchOptions.Opening opening, Map<String, String> overrides) {
    UserDirectories folders = home();
    PackedGame game = PackedGame.own().orElse(null);
    if (game == null) {
      return new LaunchOptions(folders, "Brickphone", opening, Map.of(), overrides, 0, null, null);
    }
    game.installSkin(folders.skins());
    String title = game.program().about().name();
    return new LaunchOptions(folders, title, opening, game.settings(), overrides, 0, null, null);
  }

  /** Returns the apps that are in this jar: the built-in ones, or else the one packed into it. */
  static List<Program> ownApps() {
    PackedGame game = PackedGame.own().orElse(null);
    return game == null ? BuiltInApps.builtIn() : List.of(game.program());
  }

  /** Opens the window, with the options before the command and after it, until it is closed. */
  int open(LaunchOptions.Opening opening, Map<String, String> overrides, WindowOptions options) {
    LaunchOptions launch = window.applyTo(launchOptions(opening, overrides));
    if (!options.equals(window)) {
      launch = options.applyTo(launch);
    }
    DisplayCheck.require();
    RealTimeLoop loop = new RealTimeLoop(launch);
    try (AwtFrontend frontend = new AwtFrontend(launch, loop)) {
      loop.run(frontend);
    }
    return OK;
  }

  /** Returns the home folder. Commands without a window only read it. */
  UserDirectories home() {
    UserDirectories usual =
        home == null ? UserDirectories.systemDefault() : UserDirectories.at(home);
    PackedGame game = PackedGame.own().orElse(null);
    return game == null ? usual : usual.ofPackedGame(game.program().id());
  }

  /** Returns the built-in apps and those of the home folder. A broken one is reported. */
  List<Program> installedApps() {
    List<Program> programs = new ArrayList<>(ownApps());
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
    return TypedPaths.parse(name, Platform.WINDOWS);
  }

  /** Prints one or two plain lines on standard error. */
  public static void reportError(String message) {
    System.err.println("brickphone: " + message);
  }

  /** Reports an error, and returns the exit status for it. */
  static int failure(Throwable error) {
    reportError(describe(error));
    if (error instanceof AppCrashException) {
      return FAILED;
    }
    return error instanceof BadInputException || error instanceof OutOfMemoryError
        ? BAD_INPUT
        : BUG;
  }

  static String describe(Throwable error) {
    return error instanceof AppCrashException crash
        ? "the app crashed.\n" + crash.report()
        : Errors.describe(error);
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Brickphone.class.getPackage().getImplementationVersion();
      return new String[] {"Brickphone " + (version == null ? "(not packaged)" : version)};
    }
  }
}
