package brickphone.session;

import brickphone.clip.CarriedGame;
import brickphone.clip.Clip;
import brickphone.clip.SceneSequence;
import brickphone.core.Game;
import brickphone.core.Scene;

/**
 * Something that a capture can be made of.
 *
 * @param subject an app's id or "phone", for the file's name
 * @param title what a list of such things calls it
 */
public record ClipSource(String subject, String title, Cut clip) {
  /** A clip that is yet to be made. It is plain data, which a page can hand to a worker. */
  public sealed interface Cut {
    /** Plays it through, which takes a while. Any thread may ask for it. */
    Clip get();
  }

  public record OfScenes(SceneSequence scenes) implements Cut {
    @Override
    public Clip get() {
      return Clip.of(scenes);
    }
  }

  /** One scene, which is saved as a PNG. */
  public record OfStill(Scene scene) implements Cut {
    @Override
    public Clip get() {
      return Clip.of(SceneSequence.still(scene));
    }
  }

  /**
   * The last stretch of a game up to an instant, which ends on the result if it gets that far.
   *
   * @param longest nanoseconds, like the end, or {@link Game#NEVER} for no limit
   * @param rests whether it otherwise rests on its last picture
   */
  public record OfGame(CarriedGame game, long end, long longest, boolean rests) implements Cut {
    @Override
    public Clip get() {
      Clip clip = Clip.of(game).between(0, end).last(longest);
      return Clips.reachesResult(clip)
          ? Clips.endingOnResult(clip)
          : clip.held(rests ? Clip.END_CARD_NANOS : 0);
    }
  }
}
