package brickphone.desktop.share;

import static java.util.Objects.requireNonNull;

import brickphone.clip.Footage;
import brickphone.core.Frame;
import brickphone.core.Scene;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Holds footage in memory, so that a preview can jump to any instant at once. */
final class SceneIndex {
  /** About 30 MB. A game that lasts for hours is previewed at fewer pictures a second. */
  private static final int MOST_SCENES = 40_000;

  private final NavigableMap<Long, Scene> scenes = new TreeMap<>();
  private final long step;

  /** Plays the footage through. */
  SceneIndex(Footage footage) {
    step = footage.length() / MOST_SCENES + 1;
    scenes.put(0L, Scene.of(Frame.BLANK));
    footage.scenes().play((nanos, scene) -> scenes.put(Math.max(0, nanos / step), scene));
  }

  Scene at(long nanos) {
    return requireNonNull(scenes.floorEntry(nanos / step)).getValue();
  }
}
