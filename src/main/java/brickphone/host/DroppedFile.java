package brickphone.host;

import brickphone.io.Errors;
import brickphone.io.InputFiles;
import brickphone.replay.Replay;
import brickphone.session.Input;
import brickphone.share.OpenedFile;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** Reads a file that was dropped on the window, so that the session need not. */
public final class DroppedFile {
  private DroppedFile() {}

  /** Reads a replay, a GIF that carries one, or a ringtone. */
  public static Input read(Path file) {
    try (InputStream in = new BufferedInputStream(InputFiles.open(file, Integer.MAX_VALUE))) {
      String name = String.valueOf(file.getFileName());
      return new Input.Open(OpenedFile.read(name, in, Replay.LIMIT_MEGABYTES));
    } catch (IOException e) {
      throw Errors.cannot("read", file, e);
    }
  }
}
