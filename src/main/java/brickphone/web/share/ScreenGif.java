package brickphone.web.share;

import brickphone.capture.gif.Framing;
import brickphone.capture.gif.Gif;
import brickphone.capture.gif.GifStyle;
import brickphone.capture.gif.IndexedRenderer;
import brickphone.capture.gif.ScreenRenderer;
import brickphone.clip.Clip;
import brickphone.core.Scene;
import brickphone.render.lcd.LcdStyle;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import java.io.ByteArrayOutputStream;
import java.util.Set;
import java.util.function.DoubleConsumer;

/** Encodes clips as GIFs of the screen alone, with a slim margin. */
public record ScreenGif(LcdStyle style, int scale) implements GifStyle {
  /** Leaves out ghosting, which multiplies a GIF's size. */
  public static ScreenGif of(Settings settings) {
    return new ScreenGif(
        settings.lcdStyle().withGhosting(false), settings.get(Setting.CAPTURE_SCALE));
  }

  public byte[] encode(Clip clip) {
    return encode(clip, done -> {});
  }

  /** Tells {@code progress} the part done, up to 1. */
  byte[] encode(Clip clip, DoubleConsumer progress) {
    ByteArrayOutputStream gif = new ByteArrayOutputStream();
    Gif.of(clip.scenes(progress), this).carrying(clip.carried()).writeTo(gif);
    return gif.toByteArray();
  }

  @Override
  public IndexedRenderer renderer() {
    return new ScreenRenderer(
        style, scale, new Framing(Framing.slimMargin(scale), Framing.OWN_SHAPE, null));
  }

  @Override
  public Scene visible(Scene scene) {
    boolean lit = style.background(scene.lit()) == style.background(true);
    return new Scene(scene.frame(), Set.of(), lit);
  }
}
