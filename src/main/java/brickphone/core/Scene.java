package brickphone.core;

import brickphone.api.Key;
import java.util.Set;

/** All that the handset shows at one instant: its picture, the keys that are down, its light. */
public record Scene(Frame frame, Set<Key> keysDown, boolean lit) {
  public Scene {
    keysDown = Set.copyOf(keysDown);
  }

  /** Returns a lit scene with no key down. */
  public static Scene of(Frame frame) {
    return new Scene(frame, Set.of(), true);
  }
}
