package brickphone.replay;

import brickphone.core.Frame;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** A game's latest pictures, for stepping back through them. */
public final class FrameHistory {
  /** A picture, and the first whole millisecond at which it was on the screen. */
  public record Moment(long millis, Frame frame) {}

  /** About 1.5 MB of pictures. To go back further, the game is played again. */
  private static final int KEPT = 2048;

  private final Deque<Moment> newestFirst = new ArrayDeque<>();

  void add(long millis, Frame frame) {
    if (!newestFirst.isEmpty() && newestFirst.getFirst().millis() == millis) {
      newestFirst.removeFirst();
    } else if (newestFirst.size() == KEPT) {
      newestFirst.removeLast();
    }
    newestFirst.addFirst(new Moment(millis, frame));
  }

  /** Returns the picture that showed at a time, or null if it is no longer kept. */
  public @Nullable Moment at(long millis) {
    for (Moment moment : newestFirst) {
      if (moment.millis() <= millis) {
        return moment;
      }
    }
    return null;
  }
}
