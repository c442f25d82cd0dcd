package brickphone.host;

import brickphone.core.Program;
import brickphone.loader.AppFile;
import brickphone.loader.AppLoadException;
import brickphone.replay.SetupParser;
import brickphone.shell.ui.Shell;
import brickphone.text.BadInputException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Brings the user's own apps into the running phone, without holding it up. */
final class UserAppLoader {
  private final Shell shell;
  private final Executor loop;
  private final StatusReporter messages;

  UserAppLoader(Shell shell, Executor loop, StatusReporter messages) {
    this.shell = shell;
    this.loop = loop;
    this.messages = messages;
  }

  /** Installs the apps of the home folder, and watches the file of the one being played. */
  void load(LaunchOptions launch) {
    if (launch.source != null && launch.play != null) {
      launch.source.watch(new Reloader(launch.play));
    }
    if (Files.isDirectory(launch.home.apps())) {
      List<AppFile> files = AppFile.in(launch.home.apps());
      Thread loader =
          new Thread(
              () -> files.forEach(file -> file.load(new Installer(file, launch.play))), "apps");
      loader.setDaemon(true);
      loader.start();
    }
  }

  private final class Installer implements AppFile.Listener {
    private final AppFile file;
    private final @Nullable Program playing;

    Installer(AppFile file, @Nullable Program playing) {
      this.file = file;
      this.playing = playing;
    }

    @Override
    public void loaded(Program program) {
      // An author who plays a newer copy of an installed app needs no warning.
      boolean expected = playing != null && playing.id().equals(program.id());
      loop.execute(
          () -> {
            if (!shell.games().install(program) && !expected) {
              messages.problem(file.path() + ": " + SetupParser.idTaken(program));
            }
          });
    }

    @Override
    public void failed(AppLoadException error) {
      messages.problem(error.getMessage());
    }
  }

  private final class Reloader implements AppFile.Listener {
    private Program current;

    Reloader(Program first) {
      current = first;
    }

    @Override
    public void loaded(Program newer) {
      loop.execute(
          () -> {
            if (!newer.id().equals(current.id()) && shell.games().has(newer.id())) {
              throw new BadInputException(SetupParser.idTaken(newer));
            }
            Program old = current;
            current = newer;
            System.out.println("Reloaded " + newer.about().name());
            shell.reloadHandler().reload(old, newer);
          });
    }

    @Override
    public void failed(AppLoadException error) {
      messages.problem(error.getMessage());
      String place = error.line() > 0 ? "Line " + error.line() + ": " : "";
      loop.execute(() -> shell.reloadHandler().reject(error.fileName(), place + error.brief()));
    }
  }
}
