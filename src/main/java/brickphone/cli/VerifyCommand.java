package brickphone.cli;

import brickphone.core.AppCrashException;
import brickphone.core.Game;
import brickphone.core.Output;
import brickphone.io.AtomicFile;
import brickphone.io.InputFiles;
import brickphone.replay.DeterminismCheck;
import brickphone.replay.Expectations;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import brickphone.text.BadInputException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "verify",
    description = "Check the expect lines of replays, and print each score.",
    footer = "%nYour own app is played twice, to see that the same keys give the same game.")
final class VerifyCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "REPLAY",
      arity = "1..*",
      description = "Replays, GIFs that carry one, or links.")
  List<String> replays = List.of();

  @Mixin ReplaySource source = new ReplaySource();

  @CommandLine.Option(
      names = "--screen",
      description = "Print the last picture as an \"expect screen\" block, for a test.")
  boolean screen;

  @CommandLine.Option(
      names = "--update",
      description = "Rewrite the expect lines that fail, to say what happens now.")
  boolean update;

  private PrintStream out = System.out;

  @Override
  public Integer call() {
    out = ReplaySource.takeOutput();
    source.programs(); // An app that can't be loaded is one error, not one for each replay.
    int worst = Brickphone.OK;
    for (String typed : replays) {
      worst = Math.max(worst, verify(typed));
    }
    return worst;
  }

  private int verify(String typed) {
    try {
      return check(typed, source.read(typed).replay());
    } catch (AppCrashException crash) {
      Brickphone.reportError(ReplaySource.nameOf(typed) + ": the app crashed.\n" + crash.report());
      return Brickphone.FAILED;
    } catch (BadInputException error) {
      return Brickphone.failure(error);
    }
  }

  private int check(String typed, Replay replay) {
    String name = ReplaySource.nameOf(typed);
    Playback playback = Playback.of(replay, Output.NONE);
    Optional<String> unsteady =
        replay.setup().program().isBuiltIn() ? Optional.empty() : DeterminismCheck.check(replay);
    if (update && unsteady.isEmpty() && !playback.failures().isEmpty()) {
      update(
          ReplaySource.fileOf(typed)
              .orElseThrow(
                  () -> new BadInputException("--update rewrites a .replay file, but not a link.")),
          replay);
      report(name, "updated", replay, playback.game());
      return Brickphone.OK;
    }
    int status = ReplaySource.status(name, playback);
    if (unsteady.isPresent()) {
      Brickphone.reportError(name + ": " + unsteady.get());
      status = Brickphone.FAILED;
    }
    report(name, status == Brickphone.OK ? "ok" : "FAILED", replay, playback.game());
    return status;
  }

  static void update(Path file, Replay replay) {
    String text = InputFiles.readText(file, Replay.LIMIT_MEGABYTES);
    if (text.startsWith("GIF8")) {
      throw new BadInputException(file + ": --update rewrites a .replay file, but not a GIF.");
    }
    AtomicFile.save(file, Expectations.update(text, replay));
  }

  private void report(String name, String verdict, Replay replay, Game game) {
    StringJoiner setup = new StringJoiner(", ", " (", ")").add(replay.setup().program().id());
    replay.setup().options().forEach((key, value) -> setup.add(key + " " + value));
    String line =
        (name + ": " + verdict + ", score " + game.score())
            + (game.best() == game.score() ? "" : ", best " + game.best())
            + (replay.rewound() ? ", rewound" : "")
            + setup;
    // As a comment, so that all of the output can be added to a replay.
    out.println(screen ? "# " + line + "\n" + Expectations.block(game.frame()) : line);
  }
}
