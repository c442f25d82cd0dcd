package brickphone.web.share;

import brickphone.capture.gif.Gif;
import brickphone.capture.style.CaptureStyle;
import brickphone.capture.style.Framing;
import brickphone.capture.style.IndexedRenderer;
import brickphone.clip.Clip;
import brickphone.render.lcd.LcdStyle;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import java.io.ByteArrayOutputStream;
import java.util.function.DoubleConsumer;

/** Encodes clips as GIFs of the screen alone, with a slim margin. */
public record ScreenGif(LcdStyle style, int scale) {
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
    Gif.of(clip.scenes(progress), captureStyle()).carrying(clip.carried()).writeTo(gif);
    return gif.toByteArray();
  }

  public IndexedRenderer renderer() {
    return captureStyle().renderer();
  }

  private CaptureStyle captureStyle() {
    return new CaptureStyle(style, scale, null, Framing.NONE).withSlimMarginAt(scale);
  }
}
