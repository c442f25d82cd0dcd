package brickphone.cli;

import static java.util.Objects.requireNonNull;

import brickphone.apps.BuiltInApps;
import brickphone.core.Program;
import brickphone.core.Setup;
import brickphone.host.LaunchOptions;
import brickphone.host.UserAppLoader;
import brickphone.loader.AppFile;
import brickphone.loader.AppLoadException;
import brickphone.replay.Replay;
import brickphone.replay.SetupParser;
import brickphone.session.Input;
import brickphone.shell.challenge.Daily;
import brickphone.shell.settings.Settings;
import brickphone.text.BadInputException;
import brickphone.text.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "play",
    description = "Open the handset and start a game at once.",
    footer = "%nExample: brickphone play snake --set level=9 --set maze=2 --record best.gif")
final class PlayCommand implements Callable<Integer> {
  @ParentCommand Brickphone parent = new Brickphone();

  @Parameters(
      paramLabel = "APP",
      description =
          "An id from \"list\", or a .java file, folder or jar, which reloads when it is saved.")
  String app = "";

  @CommandLine.Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "One of the app's options.")
  List<String> options = new ArrayList<>();

  @CommandLine.Option(
      names = "--seed",
      paramLabel = "N",
      description = "The first game's seed, from 0 to 2^63 - 1. Default: random.")
  @Nullable String seed;

  @CommandLine.Option(names = "--daily", description = "With snake: start today's daily game.")
  boolean daily;

  @Mixin WindowOptions window = new WindowOptions();
  @Mixin TimeoutOption timeout = new TimeoutOption();

  @Override
  public Integer call() {
    if (daily) {
      checkDaily();
    }
    OptionalLong firstSeed =
        seed == null ? OptionalLong.empty() : OptionalLong.of(SetupParser.seed(seed));
    Function<Program, List<Input>> firstStart =
        program ->
            List.of(
                new Input.OverrideSettings(settings(checkId(program))),
                new Input.Play(program, firstSeed));
    AppFile source =
        AppFile.isNamedAsApp(app) || namesFolder()
            ? timeout.applyTo(AppFile.at(Brickphone.path(app)))
            : null;
    List<Program> programs = new ArrayList<>(Brickphone.ownApps());
    Map<String, String> overrides = Map.of();
    Input first;
    try {
      Program program = source == null ? find(programs) : load(source);
      if (!programs.contains(program)) {
        programs.add(program);
      }
      overrides = settings(program);
      first = daily ? new Input.PlayDaily() : new Input.Play(program, firstSeed);
    } catch (AppLoadException error) {
      if (source == null || !source.isCompilable()) {
        throw error; // No save can mend it.
      }
      Brickphone.reportError(error.getMessage());
      first = UserAppLoader.failure(error);
    }
    return parent.open(
        new LaunchOptions.Opening(programs, first, source, firstStart), overrides, window);
  }

  private Program load(AppFile source) {
    return checkId(source.isCompilable() ? source.loadOrExplain() : source.load());
  }

  private Program find(List<Program> builtIns) {
    if (Replay.isNamedAsOne(app)) {
      throw new BadInputException("play takes an app. For a replay, try: watch " + app);
    }
    // Users' apps are slow to load, so they are asked only if no built-in one answers.
    boolean isBuiltIn = builtIns.stream().anyMatch(program -> program.id().equalsIgnoreCase(app));
    return SetupParser.program(app, isBuiltIn ? builtIns : parent.installedApps());
  }

  private void checkDaily() {
    if (!app.equalsIgnoreCase(Daily.APP)) {
      throw new BadInputException("the daily game is Snake II. Try: play snake --daily");
    } else if (seed != null
        || options.stream().anyMatch(set -> set.matches("(?i)\\s*(level|maze)\\s*=.*"))) {
      throw new BadInputException(
          "the date decides the daily game's seed, level and maze. Leave out --seed, and --set of those.");
    }
  }

  /** An id comes before a folder of the same name. */
  private boolean namesFolder() {
    return !app.isEmpty()
        && !BuiltInApps.has(app.toLowerCase(Locale.ROOT))
        && AppFile.isFolderOfApp(Brickphone.path(app))
        && parent.installedApps().stream().noneMatch(program -> program.id().equalsIgnoreCase(app));
  }

  private Program checkId(Program own) {
    if (BuiltInApps.has(own.id())) {
      throw new BadInputException(app + ": " + SetupParser.idTaken(own));
    }
    return own;
  }

  private Map<String, String> settings(Program program) {
    Map<String, String> settings = new HashMap<>();
    for (String option : options) {
      String[] pair = option.split("=", 2);
      if (pair.length < 2) {
        throw new BadInputException(
            "--set takes KEY=VALUE, such as level=9, not " + Spelling.quote(option) + ".");
      }
      String key = pair[0].strip().toLowerCase(Locale.ROOT);
      Setup checked = SetupParser.set(Setup.of(program), key, pair[1]);
      settings.put(Settings.key(program, key), requireNonNull(checked.options().get(key)));
    }
    return settings;
  }
}
