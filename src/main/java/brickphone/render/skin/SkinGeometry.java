package brickphone.render.skin;

import brickphone.render.lcd.LcdStyle;
import brickphone.text.BadInputException;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;

/** A skin's page and LCD, from which its layout at any height in device pixels follows. */
public final class SkinGeometry {
  private static final int MAX_UNITS = 100_000;
  private static final int LEAST_LCD_SHARE = 10;

  private final Rectangle2D.Float page = new Rectangle2D.Float();
  private final Rectangle2D.Float lcd = new Rectangle2D.Float();

  private SkinGeometry(Rectangle2D page, Rectangle2D lcd) {
    this.page.setRect(page);
    this.lcd.setRect(lcd);
  }

  static SkinGeometry of(Rectangle2D page, Rectangle2D lcd) {
    double longer = Math.max(page.getWidth(), page.getHeight());
    if (longer > MAX_UNITS) {
      throw new BadInputException(
          "a skin's page may be " + MAX_UNITS + " units long at most. Scale it down.");
    } else if (Math.min(lcd.getWidth(), lcd.getHeight()) * LEAST_LCD_SHARE < longer) {
      throw new BadInputException(
          "each side of lcd must be a tenth of the page's length or more. Enlarge it, or crop the page.");
    }
    return new SkinGeometry(page, lcd);
  }

  public int widthAt(int height) {
    return (int) Math.max(1, Math.round(page.width * zoomAt(height)));
  }

  /** Returns the least height that holds an LCD of this scale, with a rim of one of its pixels. */
  public int heightForScale(LcdStyle style, int scale) {
    double across = (style.width(scale) + 2.0 * scale) / lcd.width;
    double down = (style.height(scale) + 2.0 * scale) / lcd.height;
    // The slack keeps an error of rounding from adding a row.
    return (int) Math.ceil(page.height * Math.max(across, down) - 0.01);
  }

  /** Returns the largest scale of LCD that fits an area, and 1 if none does. */
  public static int largestScale(LcdStyle style, Rectangle glass) {
    int scale = 1;
    while (style.width(scale + 1) <= glass.width && style.height(scale + 1) <= glass.height) {
      scale++;
    }
    return scale;
  }

  /** Returns the bounds of the skin's {@code lcd} at a height. */
  public Rectangle lcdAt(int height) {
    double zoom = zoomAt(height);
    int across = Math.min(widthAt(height), (int) Math.round(lcd.width * zoom));
    int down = Math.min(height, (int) Math.round(lcd.height * zoom));
    return new Rectangle(
        Math.min(widthAt(height) - across, (int) Math.round(lcd.x * zoom)),
        Math.min(height - down, (int) Math.round(lcd.y * zoom)),
        across,
        down);
  }

  double zoomAt(int height) {
    return height / (double) page.height;
  }

  int[] toInts() {
    float[] values = {page.width, page.height, lcd.x, lcd.y, lcd.width, lcd.height};
    int[] bits = new int[values.length];
    for (int i = 0; i < bits.length; i++) {
      bits[i] = Float.floatToIntBits(values[i]);
    }
    return bits;
  }

  static SkinGeometry fromInts(int[] bits) {
    float[] values = new float[bits.length];
    for (int i = 0; i < bits.length; i++) {
      values[i] = Float.intBitsToFloat(bits[i]);
    }
    return new SkinGeometry(
        new Rectangle2D.Float(0, 0, values[0], values[1]),
        new Rectangle2D.Float(values[2], values[3], values[4], values[5]));
  }
}
