package brickphone.replay;

import brickphone.api.Key;
import brickphone.core.Frame;

/** One event line of a replay. */
public sealed interface Step {
  record Wait(long millis) implements Step {}

  record Press(Key key) implements Step {}

  record Release(Key key) implements Step {}

  record Tap(Key key) implements Step {}

  /** A check of the score. The line is where it was read, or 0. */
  record ExpectScore(int score, int line) implements Step {}

  /** A check of the picture. The line is where it was read, or 0. */
  record ExpectScreen(Frame frame, int line) implements Step {}
}
