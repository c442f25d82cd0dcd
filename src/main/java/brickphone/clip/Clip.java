package brickphone.clip;

import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.replay.Replay;
import java.util.OptionalLong;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What a capture shows: a stretch of footage at some speed, a rest on its last picture, and perhaps
 * an end card. Times are nanoseconds, and only the stretch is sped up.
 *
 * <pre>{@code
 * Clip.of(game).last(thirtySeconds).atSpeed(2).endingOn(card);
 * }</pre>
 */
public record Clip(
    Footage footage, long from, long to, double speed, long hold, @Nullable Frame endCard) {
  public static final long END_CARD_NANOS = 1500 * Game.MILLI;
  public static final double SLOWEST = 0.25;
  public static final double FASTEST = 8;

  /** Returns all of some scenes, which have no sound. */
  public static Clip of(SceneSequence scenes) {
    return all(Footage.of(scenes));
  }

  /** Returns the part of a game that its GIF showed. */
  public static Clip of(CarriedGame carried) {
    Clip all = all(Footage.of(carried));
    return all.between(carried.partStart().orElse(0) * Game.MILLI, all.to);
  }

  private static Clip all(Footage footage) {
    return new Clip(footage, 0, footage.length(), 1, 0, null);
  }

  /** Returns another stretch of the same footage, as far as there is any. */
  public Clip between(long start, long end) {
    long stop = Math.min(end, footage.length());
    // A GIF notes its start in whole milliseconds.
    long first = Math.max(0, Math.min(start, stop)) / Game.MILLI * Game.MILLI;
    return new Clip(footage, first, stop, speed, hold, endCard);
  }

  /** Returns the footage that leads up to this clip's end. */
  public Clip last(long nanos) {
    return between(to - nanos, to);
  }

  public Clip atSpeed(double times) {
    return new Clip(footage, from, to, times, hold, endCard);
  }

  public Clip held(long nanos) {
    return new Clip(footage, from, to, speed, nanos, endCard);
  }

  public Clip endingOn(@Nullable Frame card) {
    return new Clip(footage, from, to, speed, hold, card);
  }

  /** Returns how long the capture lasts. */
  public long length() {
    return timeOf(to) + hold + (endCard == null ? 0 : END_CARD_NANOS);
  }

  /** Returns when the capture shows an instant of the footage. Before its start it is negative. */
  public long timeOf(long footageNanos) {
    return Math.round((footageNanos - from) / speed);
  }

  /** Returns the pictures. As they are played, {@code progress} hears the part done, up to 1. */
  public SceneSequence scenes(DoubleConsumer progress) {
    SceneSequence stretch =
        viewer -> {
          footage
              .scenes()
              .play(
                  (nanos, scene) -> {
                    if (nanos <= to) {
                      viewer.scene(Math.max(0, timeOf(nanos)), scene);
                    }
                    progress.accept(partDone(nanos));
                  });
          return timeOf(to);
        };
    return endCard == null ? stretch.held(hold) : stretch.held(hold).then(endCard, END_CARD_NANOS);
  }

  /** Returns how much of the clip lies before an instant of the footage, from 0 to 1. */
  public double partDone(long footageNanos) {
    return Math.max(0, Math.min(1, (double) (footageNanos - from) / Math.max(1, to - from)));
  }

  /**
   * Returns what a GIF of this clip carries, or null for nothing. A part needs all the keys before
   * it, which in a user's app may be just what was trimmed off to keep it private.
   */
  public @Nullable CarriedGame carried() {
    Footage.Played game = footage.game();
    if (game == null) {
      return null;
    }
    boolean toTheEnd = to == footage.length();
    if (from == 0 && toTheEnd && !game.cutShort()) {
      return CarriedGame.whole(game.replay().toShare());
    } else if (!game.replay().setup().program().isBuiltIn()) {
      return null;
    }
    Replay soFar = toTheEnd ? game.replay() : game.replay().upTo(to / Game.MILLI);
    return new CarriedGame(soFar.toShare(), OptionalLong.of(from / Game.MILLI));
  }
}
