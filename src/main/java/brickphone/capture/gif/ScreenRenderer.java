package brickphone.capture.gif;

import brickphone.core.Scene;
import brickphone.render.lcd.LcdPainter;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.lcd.Rect;

/** Paints the screen alone for the GIF encoder, in the LCD's exact colours. */
public final class ScreenRenderer implements IndexedRenderer {
  private final LcdPainter lcd;
  private final byte[] pixels;

  public ScreenRenderer(LcdStyle style, int scale) {
    lcd = new LcdPainter(style, scale);
    pixels = new byte[lcd.pixels().length];
  }

  @Override
  public int width() {
    return lcd.width();
  }

  @Override
  public int height() {
    return lcd.height();
  }

  @Override
  public int[] palette() {
    int[] own = lcd.palette();
    int[] palette = new int[own.length + 1];
    palette[GifBlocks.TRANSPARENT] = own[0];
    System.arraycopy(own, 0, palette, 1, own.length);
    return palette;
  }

  @Override
  public byte[] pixels() {
    return pixels;
  }

  @Override
  public Rect paint(long nanos, Scene scene) {
    Rect changed = lcd.paint(nanos, scene);
    byte[] own = lcd.pixels();
    for (int y = changed.y(); y < changed.bottom(); y++) {
      int start = y * width() + changed.x();
      for (int at = start, end = start + changed.width(); at < end; at++) {
        pixels[at] = (byte) (own[at] + 1);
      }
    }
    return changed;
  }

  @Override
  public boolean settled() {
    return lcd.settled();
  }
}
