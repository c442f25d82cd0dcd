package brickphone.cli;

import brickphone.capture.ReplayFile;
import brickphone.clip.CarriedGame;
import brickphone.core.Program;
import brickphone.loader.AppFile;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The options and the reading that all commands which take a replay share. */
final class ReplaySource {
  @CommandLine.Option(
      names = "--app",
      paramLabel = "FILE",
      description = "The .java file, folder or jar of the app, if it is your own.")
  @Nullable Path app;

  @CommandLine.Mixin TimeoutOption timeout = new TimeoutOption();

  private final List<Program> programs = new ArrayList<>();

  /** Returns the apps that a replay may name: the one of --app first. */
  List<Program> programs() {
    if (programs.isEmpty()) {
      if (app != null) {
        programs.add(timeout.applyTo(AppFile.at(app)).load());
      }
      programs.addAll(Brickphone.ownApps());
    }
    return List.copyOf(programs);
  }

  Replay read(Path file) {
    return ReplayFile.read(file, programs());
  }

  CarriedGame readCarried(Path file) {
    return ReplayFile.readCarried(file, programs());
  }

  /** Tells of each failed {@code expect} line, and returns the exit status. */
  static int status(Object name, Playback playback) {
    for (Playback.Failure failure : playback.failures()) {
      Brickphone.reportError(name + ", line " + failure.line() + ": " + failure.message());
    }
    return playback.failures().isEmpty() ? Brickphone.OK : Brickphone.FAILED;
  }
}
