package brickphone.capture;

import brickphone.capture.gif.ReplayBlock;
import brickphone.clip.CarriedGame;
import brickphone.core.Program;
import brickphone.io.Errors;
import brickphone.io.InputFiles;
import brickphone.replay.Replay;
import brickphone.text.BadInputException;
import brickphone.text.LineReader;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;

/** Reads a file that is a replay, or a GIF that carries one, whatever its name. */
public final class ReplayFile {

  private ReplayFile() {}

  /** Reads a replay of one of the programs. An error is a {@link BadInputException}. */
  public static Replay read(Path file, List<Program> programs) {
    return readCarried(file, programs).replay();
  }

  /** Reads a replay, and which part of it a GIF shows. */
  public static CarriedGame readCarried(Path file, List<Program> programs) {
    try (ReplayBlock.Contents contents = open(file)) {
      Replay replay = Replay.read(contents.text(), file.toString(), programs);
      return new CarriedGame(replay, contents.partStart());
    } catch (IOException e) {
      throw Errors.cannot("read", file, e);
    }
  }

  /** Opens the replay inside a GIF of any size, or any other file as it is, within the limit. */
  public static ReplayBlock.Contents open(Path file) throws IOException {
    InputStream in = new BufferedInputStream(InputFiles.open(file, Integer.MAX_VALUE));
    try {
      if (ReplayBlock.isGif(in)) {
        try (in) {
          return ReplayBlock.open(in);
        }
      }
      LineReader.checkSize(Files.size(file), Replay.LIMIT_MEGABYTES);
      return new ReplayBlock.Contents(in, OptionalLong.empty());
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }
}
