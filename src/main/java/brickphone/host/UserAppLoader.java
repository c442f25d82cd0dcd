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

  UserAppLoader(LaunchOptions launch, Consumer<Input> session, Consumer<String> problems) {
    this.launch = launch;
    this.session = session;
    this.problems = problems;
    launch.opening().programs().forEach(program -> takenIds.add(program.id()));
    playing = launch.opening().first() instanceof Input.Play play ? play.program() : null;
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
      source.watch(new Reloader(playing));
    }
    if (Files.isDirectory(launch.home().apps())) {
      Workers.start(
          "apps",
          () -> AppFile.in(launch.home().apps()).forEach(file -> file.load(new Installer(file))));
    }
  }

  private final class Installer implements AppFile.Listener {
    private final AppFile file;

    Installer(AppFile file) {
      this.file = file;
    }

    @Override
    public void loaded(Program program) {
      // An author who plays a newer copy of an installed app needs no warning.
      boolean expected = playing != null && playing.id().equals(program.id());
      if (takenIds.add(program.id())) {
        installed.put(program.id(), program);
        session.accept(new Input.Install(program));
      } else if (!expected) {
        problems.accept(file.path() + ": " + SetupParser.idTaken(program));
      }
    }

    @Override
    public void failed(AppLoadException error) {
      problems.accept(error.getMessage());
    }
  }

  private final class Reloader implements AppFile.Listener {
    private @Nullable Program current;

    Reloader(@Nullable Program first) {
      current = first;
    }

    @Override
    public void loaded(Program newer) {
      if (current == null) {
        start(newer);
        return;
      }
      if (!newer.id().equals(current.id())) {
        if (!takenIds.add(newer.id())) {
          problems.accept(SetupParser.idTaken(newer));
          return;
        }
        takenIds.remove(current.id());
      }
      session.accept(new Input.Reload(current, newer));
      current = newer;
      System.out.println("Reloaded " + newer.about().name());
    }

    private void start(Program first) {
      try {
        List<Input> inputs = launch.opening().firstStart().apply(first);
        Program copy = installed.remove(first.id());
        takenIds.add(first.id());
        session.accept(copy == null ? new Input.Install(first) : new Input.Reload(copy, first));
        inputs.forEach(session);
        current = first;
      } catch (BadInputException error) {
        problems.accept(error.getMessage());
      }
    }

    @Override
    public void failed(AppLoadException error) {
      problems.accept(error.getMessage());
      session.accept(failure(error));
    }
  }
}
