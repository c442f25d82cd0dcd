package brickphone.capture;

import brickphone.capture.gif.GifStyle;
import brickphone.capture.gif.IndexedRenderer;
import brickphone.capture.gif.ScreenRenderer;
import brickphone.core.Scene;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.skin.Cover;
import brickphone.render.skin.Skin;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Says what a capture looks like. It never depends on the window.
 *
 * @param skin the phone round the screen, or null for the screen alone
 */
public record CaptureStyle(LcdStyle style, int scale, @Nullable Skin skin, Cover cover)
    implements GifStyle {
  public static final int DEFAULT_SCALE = 4;

  /** Returns the screen alone. */
  public static CaptureStyle screen(LcdStyle style, int scale) {
    return new CaptureStyle(style, scale, null, Cover.ORIGINAL);
  }

  public CaptureStyle withScale(int other) {
    return new CaptureStyle(style, other, skin, cover);
  }

  @Override
  public IndexedRenderer renderer() {
    return skin == null
        ? new ScreenRenderer(style, scale)
        : new PhoneRenderer(skin, cover, style, scale);
  }

  @Override
  public Scene visible(Scene scene) {
    if (skin != null) {
      return scene;
    }
    boolean lit = style.background(scene.lit()) == style.background(true);
    return new Scene(scene.frame(), Set.of(), lit);
  }
}
