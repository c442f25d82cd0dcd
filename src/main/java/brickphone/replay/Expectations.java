package brickphone.replay;

import brickphone.core.Frame;
import brickphone.core.Output;
import brickphone.io.AtomicFile;
import brickphone.text.BadInputException;
import brickphone.text.LineReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Writes {@code expect} lines for the author of a test. */
public final class Expectations {
  private Expectations() {}

  /** Returns the 49 lines that check for a picture. */
  public static String block(Frame frame) {
    return ("expect screen\n" + frame.toString().strip()).replace("\n", "\n|");
  }

  /** Makes the checks in a replay's file say what happens now, and keeps its other lines. */
  public static void update(Path file, Replay replay) {
    List<String> lines =
        new ArrayList<>(LineReader.read(file, Replay.LIMIT_MEGABYTES).lines().toList());
    if (lines.get(0).startsWith("GIF8")) {
      throw new BadInputException(file + ": --update rewrites a .replay file, but not a GIF.");
    }
    Playback playback = new Playback(replay.setup(), Output.NONE);
    replay.setup().program().supervise(() -> rewrite(lines, replay.steps(), playback));
    try {
      AtomicFile.write(file, String.join("\n", lines) + "\n");
    } catch (IOException e) {
      throw BadInputException.cannot("write", file, e);
    }
  }

  private static void rewrite(List<String> lines, List<Step> steps, Playback playback) {
    for (Step step : steps) {
      playback.apply(step);
      if (step instanceof Step.ExpectScore expect) {
        replace(lines, expect.line() - 1, "[-+]?\\p{Nd}+", "" + playback.game().score());
      } else if (step instanceof Step.ExpectScreen expect) {
        Iterator<String> rows = playback.game().frame().toString().lines().iterator();
        for (int i = expect.line(); rows.hasNext(); i++) {
          if (new ReplayLine(lines.get(i)).pictureRow() != null) {
            replace(lines, i, "[#.]+", rows.next());
          }
        }
      }
    }
  }

  private static void replace(List<String> lines, int index, String pattern, String text) {
    lines.set(index, lines.get(index).replaceFirst(pattern, text));
  }
}
