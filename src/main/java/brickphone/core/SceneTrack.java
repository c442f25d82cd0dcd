package brickphone.core;

import brickphone.api.Key;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/** Turns frames and keys into scenes. A tap takes no time, so its key is kept down to be seen. */
public final class SceneTrack implements Output {
  /** Takes each new scene, in time order. Several may share an instant: the last one counts. */
  public interface Viewer {
    void scene(long nanos, Scene scene);
  }

  private static final long SHORTEST_PRESS = 80 * Game.MILLI;

  private final Viewer viewer;
  private final Map<Key, Long> pressedAt = new EnumMap<>(Key.class);
  private final Map<Key, Long> risesAt = new EnumMap<>(Key.class);
  private Frame frame = Frame.BLANK;
  private boolean lit = true;

  public SceneTrack(Viewer viewer) {
    this.viewer = viewer;
  }

  @Override
  public void frame(long nanos, Frame next) {
    advanceTo(nanos);
    frame = next;
    show(nanos);
  }

  @Override
  public void key(long nanos, Key key, boolean down) {
    advanceTo(nanos);
    Long since = pressedAt.get(key);
    if (down) {
      pressedAt.put(key, nanos);
      risesAt.remove(key);
      show(nanos);
    } else if (since != null) {
      risesAt.put(key, Math.max(nanos, since + SHORTEST_PRESS));
      advanceTo(nanos);
    }
  }

  public void light(long nanos, boolean on) {
    if (on != lit) {
      advanceTo(nanos);
      lit = on;
      show(nanos);
    }
  }

  /** Returns when a key next comes up by itself, or {@link Game#NEVER}. */
  public long deadline() {
    return risesAt.isEmpty() ? Game.NEVER : Collections.min(risesAt.values());
  }

  /** Lets the keys come up that are due by then. */
  public void advanceTo(long nanos) {
    while (deadline() <= nanos) {
      long due = deadline();
      for (Key key : Key.values()) {
        if (risesAt.remove(key, due)) {
          pressedAt.remove(key);
        }
      }
      show(due);
    }
  }

  public Scene scene() {
    return new Scene(frame, pressedAt.keySet(), lit);
  }

  private void show(long nanos) {
    viewer.scene(nanos, scene());
  }
}
