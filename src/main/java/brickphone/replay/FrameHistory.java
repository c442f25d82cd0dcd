package brickphone.replay;

import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Output;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Steps back through a game's pictures for rewind, by playing the game again. */
public final class FrameHistory {
  /** A picture, and the first whole millisecond at which it was on the screen. */
  public record Moment(long millis, Frame frame) {}

  /** About 3 MB of pictures. Going back further plays the game once more. */
  private static final int KEPT = 4096;

  private final Replay replay;
  private final Deque<Moment> moments = new ArrayDeque<>();
  private long now;

  /** Starts at a time in the replay. */
  public FrameHistory(Replay replay, long millis) {
    this.replay = replay;
    this.now = millis;
  }

  /** Steps back to the newest picture that began before the present one, or null at the start. */
  public @Nullable Moment back() {
    if (now == 0) {
      return null;
    }
    if (moments.isEmpty()) {
      Playback.of(replay.upTo(now - 1), new Collector());
    }
    Moment moment = moments.removeLast();
    now = moment.millis();
    return moment;
  }

  private final class Collector implements Output {
    @Override
    public void frame(long nanos, Frame frame) {
      long millis = Game.millisUp(nanos);
      if (!moments.isEmpty() && moments.getLast().millis() == millis) {
        moments.removeLast();
      } else if (moments.size() == KEPT) {
        moments.removeFirst();
      }
      moments.add(new Moment(millis, frame));
    }
  }
}
