package brickphone.host;

import brickphone.core.Program;
import brickphone.io.Workers;
import brickphone.loader.AppFile;
import brickphone.loader.AppLoadException;
import brickphone.replay.SetupParser;
import brickphone.session.Input;
import brickphone.text.BadInputException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Loads the user's own apps on worker threads, and sends them to the session. */
public final class UserAppLoader {
  private final LaunchOptions launch;
  private final Consumer<Input> session;
  private final Consumer<String> problems;
  private final Set<String> takenIds = ConcurrentHashMap.newKeySet();
  private final Map<String, Program> installed = new ConcurrentHashMap<>();
  private final @Nullable Program playing;

  /** The newest version of that app that has loaded. Belongs to the watcher's thread. */
  private @Nullable Program current;

  UserAppLoader(LaunchOptions launch, Consumer<Input> session, Consumer<String> problems) {
    this.launch = launch;
    this.session = session;
    this.problems = problems;
    launch.opening().programs().forEach(program -> takenIds.add(program.id()));
    playing = launch.opening().first() instanceof Input.Play play ? play.program() : null;
    current = playing;
  }

  /** Returns the input that shows an app's error on the phone. */
  public static Input failure(AppLoadException error) {
    String place = error.line() > 0 ? "Line " + error.line() + ": " : "";
    return new Input.ReloadFailed(error.fileName(), place + error.brief());
  }

  /** Installs the apps of the home folder, and watches the file of the one being played. */
  void start() {
    AppFile source = launch.opening().source();
    if (source != null) {
      source.watch(() -> reload(source));
    }
    if (Files.isDirectory(launch.home().apps())) {
      Workers.start("apps", () -> AppFile.in(launch.home().apps()).forEach(this::install));
    }
  }

  private void install(AppFile file) {
    try {
      Program program = file.loadOrExplain();
      // An author who plays a newer copy of an installed app needs no warning.
      boolean expected = playing != null && playing.id().equals(program.id());
      if (takenIds.add(program.id())) {
        installed.put(program.id(), program);
        session.accept(new Input.Install(program));
      } else if (!expected) {
        problems.accept(file.path() + ": " + SetupParser.idTaken(program));
      }
    } catch (AppLoadException error) {
      problems.accept(error.getMessage());
    }
  }

  private void reload(AppFile source) {
    try {
      Program newer = source.loadOrExplain();
      if (current == null) {
        startFirst(newer);
      } else {
        replace(current, newer);
      }
    } catch (AppLoadException error) {
      problems.accept(error.getMessage());
      session.accept(failure(error));
    } catch (BadInputException error) {
      problems.accept(error.getMessage());
    }
  }

  private void replace(Program older, Program newer) {
    if (!newer.id().equals(older.id())) {
      if (!takenIds.add(newer.id())) {
        problems.accept(SetupParser.idTaken(newer));
        return;
      }
      takenIds.remove(older.id());
    }
    session.accept(new Input.Reload(older, newer));
    current = newer;
    System.out.println("Reloaded " + newer.about().name());
  }

  private void startFirst(Program first) {
    List<Input> inputs = launch.opening().firstStart().apply(first);
    Program copy = installed.remove(first.id());
    takenIds.add(first.id());
    session.accept(copy == null ? new Input.Install(first) : new Input.Reload(copy, first));
    inputs.forEach(session);
    current = first;
  }
}
