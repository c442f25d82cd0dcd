package brickphone.cli;

import brickphone.capture.style.CaptureStyle;
import brickphone.clip.CarriedGame;
import brickphone.clip.Clip;
import brickphone.core.Output;
import brickphone.io.InputFiles;
import brickphone.replay.Playback;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** Writes a game, or part of one, as a file to post. */
@Command(
    name = "export",
    description = "Write a replay as a GIF, a PNG of its last frame, a WAV or an MP4.",
    sortOptions = false,
    footer = {
      "%nA GIF of a game carries its replay, and can stand in for it.",
      "An MP4 needs ffmpeg on the PATH.",
      "%nExample: brickphone export best.replay -o best.gif --last 20s --end-card"
    })
final class ExportCommand implements Callable<Integer> {
  @ParentCommand Brickphone parent = new Brickphone();

  @Parameters(paramLabel = "REPLAY", description = ReplaySource.DESCRIPTION)
  String replay = "";

  @Mixin CaptureOptions capture = new CaptureOptions();
  @Mixin TrimOptions trim = new TrimOptions();
  @Mixin ReplaySource source = new ReplaySource();

  @Override
  public Integer call() {
    CaptureStyle style = capture.style(parent.home(), /* wholePhone= */ false);
    CarriedGame game = source.read(replay);
    InputFiles.refuseToReplace(ReplaySource.fileOf(replay).orElse(null), capture.output);
    InputFiles.refuseToReplace(source.app, capture.output);
    capture.write(trim.applyTo(Clip.of(game)), style);
    return ReplaySource.status(
        ReplaySource.nameOf(replay), Playback.of(game.replay(), Output.NONE));
  }
}
