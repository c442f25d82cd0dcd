package brickphone.clip;

import brickphone.core.Frame;
import brickphone.core.Scene;
import brickphone.core.SceneTrack;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import java.util.Set;

/** Scenes in time order from time 0, which can be played any number of times. */
public interface SceneSequence {
  /** Shows each scene to a viewer, and returns the length in nanoseconds. */
  long play(SceneTrack.Viewer viewer);

  static SceneSequence still(Scene scene) {
    return viewer -> {
      viewer.scene(0, scene);
      return 0;
    };
  }

  /**
   * Returns a game. Playing it throws {@link brickphone.core.AppCrashException} if the app does.
   */
  static SceneSequence of(Replay replay) {
    return viewer -> {
      SceneTrack track = new SceneTrack(viewer);
      long end = Playback.of(replay, track).game().now();
      track.advanceTo(end);
      return end;
    };
  }

  /** Returns these scenes, and after them a picture. */
  default SceneSequence then(Frame picture, long nanos) {
    return viewer -> {
      long end = play(viewer);
      viewer.scene(end, Scene.of(picture));
      return end + nanos;
    };
  }

  /** Returns these scenes with no picture staying for longer than so many nanoseconds. */
  default SceneSequence withShortStills(long longest) {
    return viewer -> {
      var shortener =
          new SceneTrack.Viewer() {
            Frame still = Frame.BLANK;
            long since;
            long shownAt;

            long timeOf(long nanos) {
              return shownAt + Math.min(nanos - since, longest);
            }

            @Override
            public void scene(long nanos, Scene scene) {
              viewer.scene(timeOf(nanos), scene);
              if (!scene.frame().equals(still)) {
                still = scene.frame();
                shownAt = timeOf(nanos);
                since = nanos;
              }
            }
          };
      return shortener.timeOf(play(shortener));
    };
  }

  /** Returns these scenes resting for a while on the last picture, with no key down. */
  default SceneSequence held(long holdNanos) {
    if (holdNanos == 0) {
      return this;
    }
    return viewer -> {
      Scene[] last = {Scene.of(Frame.BLANK)};
      long end =
          play(
              (nanos, scene) -> {
                last[0] = scene;
                viewer.scene(nanos, scene);
              });
      viewer.scene(end, new Scene(last[0].frame(), Set.of(), last[0].lit()));
      return end + holdNanos;
    };
  }
}
