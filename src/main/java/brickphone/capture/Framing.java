package brickphone.capture;

import brickphone.core.Scene;
import brickphone.look.Cover;
import brickphone.look.LcdStyle;
import brickphone.look.Skin;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a capture's picture looks like. It never depends on the window.
 *
 * @param skin the phone round the screen, or null for the screen alone
 */
public record Framing(LcdStyle style, int scale, @Nullable Skin skin, Cover cover) {
  public static final int USUAL_SCALE = 4;

  /** Returns the screen alone. */
  public static Framing screen(LcdStyle style, int scale) {
    return new Framing(style, scale, null, Cover.ORIGINAL);
  }

  public Framing withScale(int other) {
    return new Framing(style, other, skin, cover);
  }

  Camera camera() {
    return skin == null
        ? new ScreenCamera(style, scale)
        : new PhoneCamera(skin, cover, style, scale);
  }

  /** Leaves out of a scene what the picture does not show, so that it takes no frame. */
  Scene visible(Scene scene) {
    if (skin != null) {
      return scene;
    }
    boolean lit = style.background(scene.lit()) == style.background(true);
    return new Scene(scene.frame(), Set.of(), lit);
  }
}
