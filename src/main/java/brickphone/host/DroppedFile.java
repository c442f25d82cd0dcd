package brickphone.host;

import brickphone.capture.ReplayFile;
import brickphone.capture.gif.ReplayBlock;
import brickphone.io.Errors;
import brickphone.replay.Replay;
import brickphone.session.Input;
import brickphone.text.LineReader;
import java.io.IOException;
import java.nio.file.Path;

/** Reads a file that was dropped on the window, so that the session need not. */
public final class DroppedFile {
  private DroppedFile() {}

  /** Reads a replay, a GIF that carries one, or a ringtone. */
  public static Input read(Path file) {
    try (ReplayBlock.Contents contents = ReplayFile.open(file)) {
      String text = LineReader.read(contents.text(), file, Replay.LIMIT_MEGABYTES);
      return new Input.Open(String.valueOf(file.getFileName()), text, contents.partStart());
    } catch (IOException e) {
      throw Errors.cannot("read", file, e);
    }
  }
}
