package brickphone.core;

import brickphone.api.Key;
import java.util.Set;

/**
 * All that the handset shows at one instant: its picture, the keys that are down, its light.
 *
 * @param faint the pixels that show faintly wherever the picture is light
 */
public record Scene(Frame frame, Set<Key> keysDown, boolean lit, Frame faint) {
  public Scene {
    keysDown = Set.copyOf(keysDown);
  }

  public Scene(Frame frame, Set<Key> keysDown, boolean lit) {
    this(frame, keysDown, lit, Frame.BLANK);
  }

  public Scene withFaint(Frame pixels) {
    return new Scene(frame, keysDown, lit, pixels);
  }

  /** Returns a lit scene with no key down. */
  public static Scene of(Frame frame) {
    return new Scene(frame, Set.of(), true);
  }
}
