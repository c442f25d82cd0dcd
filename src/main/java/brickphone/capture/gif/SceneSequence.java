package brickphone.capture.gif;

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

  /** Returns the part between two instants, both of which it includes. */
  default SceneSequence trimmed(long fromNanos, long toNanos) {
    return viewer -> {
      long end =
          play(
              (nanos, scene) -> {
                if (nanos <= toNanos) {
                  viewer.scene(Math.max(0, nanos - fromNanos), scene);
                }
              });
      return Math.max(0, Math.min(end, toNanos) - fromNanos);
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
