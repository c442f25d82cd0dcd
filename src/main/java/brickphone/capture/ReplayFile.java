package brickphone.capture;

import brickphone.capture.gif.ReplayBlock;
import brickphone.clip.CarriedGame;
import brickphone.core.Program;
import brickphone.io.Errors;
import brickphone.io.InputFiles;
import brickphone.replay.Replay;
import brickphone.share.OpenedFile;
import brickphone.text.BadInputException;
import brickphone.text.LineReader;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads a file that is a replay, or a GIF that carries one, whatever its name. */
public final class ReplayFile {

  private ReplayFile() {}

  /** Reads a replay, and which part of it a GIF shows. An error is a {@link BadInputException}. */
  public static CarriedGame read(Path file, List<Program> programs) {
    // A GIF may have any size. Only the replay has a limit.
    try (InputStream in = new BufferedInputStream(InputFiles.open(file, Integer.MAX_VALUE))) {
      ReplayBlock.Contents contents = OpenedFile.unwrap(in);
      if (contents.text().equals(in)) {
        LineReader.checkSize(Files.size(file), Replay.LIMIT_MEGABYTES);
      }
      Replay replay = Replay.read(contents.text(), file.toString(), programs);
      return new CarriedGame(replay, contents.partStart());
    } catch (IOException e) {
      throw Errors.cannot("read", file, e);
    }
  }
}
