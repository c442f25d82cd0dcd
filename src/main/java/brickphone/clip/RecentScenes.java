package brickphone.clip;

import brickphone.core.Scene;
import brickphone.core.SceneTrack;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Keeps the last seconds of scenes, so that a good move can be saved after it was made. One thread
 * at a time may use it; the sequences that it returns are for any thread.
 */
public final class RecentScenes implements SceneTrack.Viewer {
  public static final int LONGEST_SECONDS = 600;

  private record Shot(long nanos, Scene scene) {}

  private final Deque<Shot> shots = new ArrayDeque<>();
  private long span;

  public RecentScenes(int seconds) {
    keep(seconds);
  }

  /** Changes how much is remembered. */
  public void keep(int seconds) {
    span = TimeUnit.SECONDS.toNanos(Math.max(1, Math.min(LONGEST_SECONDS, seconds)));
  }

  @Override
  public void scene(long nanos, Scene scene) {
    // No GIF tells apart what comes within one hundredth of a second.
    if (!shots.isEmpty() && centis(shots.getLast().nanos) == centis(nanos)) {
      shots.removeLast();
    }
    shots.addLast(new Shot(nanos, scene));
    Shot first = shots.removeFirst();
    while (!shots.isEmpty() && shots.getFirst().nanos <= nanos - span) {
      first = shots.removeFirst();
    }
    shots.addFirst(first);
  }

  private static long centis(long nanos) {
    return Math.round(nanos / 1e7);
  }

  /** Returns the seconds up to an instant, or as many of them as there were. */
  public SceneSequence until(long nanos) {
    List<Shot> copy = List.copyOf(shots);
    long start = Math.max(nanos - span, copy.isEmpty() ? nanos : copy.get(0).nanos);
    return viewer -> {
      copy.forEach(shot -> viewer.scene(Math.max(0, shot.nanos - start), shot.scene));
      return nanos - start;
    };
  }
}
