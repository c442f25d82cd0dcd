package brickphone.replay;

import brickphone.core.Frame;
import brickphone.core.Output;
import brickphone.text.Json;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Writes {@code expect} lines for the author of a test. */
public final class Expectations {
  private Expectations() {}

  /** Returns the 49 lines that check for a picture. */
  public static String block(Frame frame) {
    return "expect screen" + rows(frame);
  }

  private static String rows(Frame frame) {
    return ("\n" + frame.toString().strip()).replace("\n", "\n|");
  }

  /** Returns a replay's text with its checks saying what happens now, and its other lines kept. */
  public static String update(String text, Replay replay) {
    List<String> lines = new ArrayList<>(text.lines().toList());
    Playback playback = new Playback(replay.setup(), Output.NONE);
    replay.setup().program().supervise(() -> rewrite(lines, replay.steps(), playback));
    return String.join("\n", lines) + "\n";
  }

  private static void rewrite(List<String> lines, List<Step> steps, Playback playback) {
    for (Step step : steps) {
      playback.apply(step);
      if (step instanceof Step.ExpectScore expect) {
        replace(lines, expect.line() - 1, "[-+]?\\p{Nd}+", "" + playback.game().score());
      } else if (step instanceof Step.ExpectMemory expect) {
        String text = playback.game().memory().getOrDefault(expect.key(), "");
        if (!text.equals(expect.text())) {
          String line = lines.get(expect.line() - 1);
          int start = line.indexOf('"');
          int end = Json.unquote(line, start, new StringBuilder());
          lines.set(
              expect.line() - 1, line.substring(0, start) + Json.quote(text) + line.substring(end));
        }
      } else if (step instanceof Step.ExpectScreen expect && expect.frame() == null) {
        // The rows join their line, so that the later lines keep their numbers.
        String line = lines.get(expect.line() - 1);
        lines.set(expect.line() - 1, line + rows(playback.game().frame()));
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
