package brickphone.clip;

import brickphone.core.Game;
import brickphone.core.Output;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a {@link Clip} can be cut from: a game, or any other scenes. Times are nanoseconds.
 *
 * @param game null unless the scenes are those of a replay
 */
public record Footage(SceneSequence scenes, long length, @Nullable Played game) {
  /**
   * A game, and how it went.
   *
   * @param score its result, or its best score so far
   * @param scored whether its app keeps a score at all
   * @param ending the words that its app finished with, or ""
   * @param cutShort whether it went on past the end of this replay
   * @param scoredAt the instants at which the score rose
   */
  public record Played(
      Replay replay,
      int score,
      boolean scored,
      String ending,
      boolean over,
      boolean cutShort,
      List<Long> scoredAt) {}

  /** Plays some scenes once, to measure them. */
  public static Footage of(SceneSequence scenes) {
    return new Footage(scenes, scenes.play((nanos, scene) -> {}), null);
  }

  /** Plays a game once. Throws {@link brickphone.core.AppCrashException} if its app does. */
  static Footage of(CarriedGame carried) {
    List<Long> scoredAt = new ArrayList<>();
    Output scores =
        new Output() {
          private int last;

          @Override
          public void score(long nanos, int score) {
            if (score > last) {
              scoredAt.add(nanos);
            }
            last = score;
          }
        };
    Replay replay = carried.replay();
    Game game = Playback.of(replay, scores).game();
    boolean cutShort = carried.isPart() && !game.finished();
    return new Footage(
        SceneSequence.of(replay),
        game.now(),
        new Played(
            replay,
            game.best(),
            game.hasScored(),
            game.ending(),
            game.finished(),
            cutShort,
            List.copyOf(scoredAt)));
  }
}
