package brickphone.render.phone;

import brickphone.render.lcd.LcdStyle;
import brickphone.render.lcd.Rect;

/**
 * A skin's page and its {@code lcd}, in the skin's own units. Its layout at any height in device
 * pixels follows from them.
 */
public record SkinGeometry(
    float pageWidth, float pageHeight, float lcdX, float lcdY, float lcdWidth, float lcdHeight) {

  public int widthAt(int height) {
    return (int) Math.max(1, Math.round(pageWidth * zoomAt(height)));
  }

  /** Returns the least height that holds an LCD of this scale, with a rim of one of its pixels. */
  public int heightForScale(LcdStyle style, int scale) {
    // The slack keeps an error of rounding from adding a row.
    return (int) Math.ceil(pageHeight * style.zoomToHold(scale, lcdWidth, lcdHeight) - 0.01);
  }

  /** Returns the bounds of the skin's {@code lcd} at a height. */
  public Rect lcdAt(int height) {
    double zoom = zoomAt(height);
    int across = Math.min(widthAt(height), (int) Math.round(lcdWidth * zoom));
    int down = Math.min(height, (int) Math.round(lcdHeight * zoom));
    return new Rect(
        Math.min(widthAt(height) - across, (int) Math.round(lcdX * zoom)),
        Math.min(height - down, (int) Math.round(lcdY * zoom)),
        across,
        down);
  }

  /**
   * Returns the part of the phone, at a height, of which a screen of this size is 40% or more. It
   * is nearly square, and has more room below the screen, where the keys are.
   */
  public Rect closeUpAt(int height, int screenWidth, int screenHeight) {
    int area = screenWidth * screenHeight * 5 / 2;
    int across = Math.min(widthAt(height), (int) Math.sqrt(area * 0.9));
    int down = Math.min(height, area / across);
    Rect lcd = lcdAt(height);
    int left = lcd.x() + (lcd.width() - across) / 2;
    int top = lcd.y() + (lcd.height() - screenHeight) / 2 - (down - screenHeight) / 3;
    return new Rect(
        Math.max(0, Math.min(left, widthAt(height) - across)),
        Math.max(0, Math.min(top, height - down)),
        across,
        down);
  }

  public double zoomAt(int height) {
    return height / (double) pageHeight;
  }
}
