package brickphone.cli;

import brickphone.capture.ReplayFile;
import brickphone.clip.CarriedGame;
import brickphone.core.Program;
import brickphone.link.Links;
import brickphone.loader.AppFile;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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

  static final String DESCRIPTION = "A replay, a GIF that carries one, or a link.";

  private final List<Program> programs = new ArrayList<>();

  /** Takes standard output for the command's own use. What an app prints goes to standard error. */
  static PrintStream takeOutput() {
    PrintStream out = System.out;
    System.setOut(System.err);
    return out;
  }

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

  /** Reads a file or a link. Nothing is fetched, since a link holds its game. */
  CarriedGame read(String typed) {
    return fileOf(typed)
        .map(file -> ReplayFile.read(file, programs()))
        .orElseGet(() -> CarriedGame.whole(Links.read(typed, programs())));
  }

  /** Returns the file that an argument names, unless it is a link. */
  static Optional<Path> fileOf(String typed) {
    return Links.isIn(typed) && !Replay.isNamedAsOne(typed)
        ? Optional.empty()
        : Optional.of(Brickphone.path(typed));
  }

  /** Returns what messages call a file or a link. */
  static String nameOf(String typed) {
    return fileOf(typed).map(Path::toString).orElse("the link");
  }

  /** Tells of each failed {@code expect} line, and returns the exit status. */
  static int status(Object name, Playback playback) {
    for (Playback.Failure failure : playback.failures()) {
      Brickphone.reportError(name + ", line " + failure.line() + ": " + failure.message());
    }
    return playback.failures().isEmpty() ? Brickphone.OK : Brickphone.FAILED;
  }
}
