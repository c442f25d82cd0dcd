package brickphone.web.share;

import brickphone.capture.gif.ReplayBlock;
import brickphone.clip.CarriedGame;
import brickphone.core.Program;
import brickphone.replay.Replay;
import brickphone.session.Input;
import brickphone.text.BadInputException;
import brickphone.text.LineReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.OptionalLong;

/**
 * Reads files. What it reads comes from strangers, and plays on the page's only thread, so it has
 * tighter limits than the desktop's.
 */
public final class SharedGames {
  private static final int LIMIT_KILOBYTES = 250;
  private static final int LIMIT_MINUTES = 60;

  private static final int LIMIT_BYTES = LIMIT_KILOBYTES * 1000;
  private static final String LIMITS =
      "A page takes "
          + LIMIT_MINUTES
          + " minutes and "
          + LIMIT_KILOBYTES
          + " kB of replay at most.";

  private final List<Program> programs;

  public SharedGames(List<Program> programs) {
    this.programs = programs;
  }

  /** Reads a replay, a GIF that carries one, or a ringtone. */
  public Input openFile(String name, byte[] bytes) {
    try {
      InputStream in = new ByteArrayInputStream(bytes);
      ReplayBlock.Contents contents =
          ReplayBlock.isGif(in)
              ? ReplayBlock.open(in)
              : new ReplayBlock.Contents(in, OptionalLong.empty());
      byte[] start = contents.text().readNBytes(LIMIT_BYTES + 1);
      Input.Open file = new Input.Open(name, text(start, name), contents.partStart());
      if (start.length > LIMIT_BYTES) {
        throw file.isReplay()
            ? tooLong(name)
            : new BadInputException(name + " is not a GIF of a game, a replay or a ringtone.");
      }
      return file.isReplay() ? watch(file) : file;
    } catch (IOException e) {
      throw BadInputException.cannot("read", name, e);
    }
  }

  private Input watch(Input.Open file) {
    Replay game = Replay.parse(file.text(), file.fileName(), programs);
    if (isTooLong(game)) {
      throw tooLong(file.fileName());
    }
    return new Input.Watch(new CarriedGame(game, file.partStart()));
  }

  private static String text(byte[] bytes, String name) {
    return LineReader.read(new ByteArrayInputStream(bytes), name, 1);
  }

  private static boolean isTooLong(Replay game) {
    return game.millis() > LIMIT_MINUTES * 60_000L;
  }

  private static BadInputException tooLong(String name) {
    return new BadInputException("can't play " + name + ": it is too long. " + LIMITS);
  }
}
