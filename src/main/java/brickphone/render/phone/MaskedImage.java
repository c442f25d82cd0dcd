package brickphone.render.phone;

import brickphone.render.lcd.Argb;
import brickphone.render.lcd.Rect;

/** A small ARGB picture with a place on the phone. Its alpha is the shape of a key or the LCD. */
@SuppressWarnings("ArrayRecordComponent")
public record MaskedImage(Rect bounds, int[] pixels) {
  int alphaAt(int x, int y) {
    return bounds.contains(x, y) ? pixels[index(x, y)] >>> 24 : 0;
  }

  /** Returns what lies within an area, placed from that area's corner. */
  MaskedImage cropped(Rect area) {
    Rect both = bounds.intersection(area);
    if (both.isEmpty()) {
      return new MaskedImage(Rect.EMPTY, new int[0]);
    }
    int[] part = new int[both.width() * both.height()];
    for (int y = 0; y < both.height(); y++) {
      System.arraycopy(pixels, index(both.x(), both.y() + y), part, y * both.width(), both.width());
    }
    return new MaskedImage(both.moved(-area.x(), -area.y()), part);
  }

  /** Draws what lies within an area over a picture. */
  public void draw(int[] picture, int stride, Rect area) {
    paint(picture, stride, area, 0xFFFFFF, 0, 255);
  }

  /** Fills the shape, within an area, with a colour of an opacity from 0 to 255. */
  void tint(int[] picture, int stride, Rect area, int rgb, int opacity) {
    paint(picture, stride, area, 0, rgb, opacity);
  }

  private void paint(int[] picture, int stride, Rect area, int keep, int add, int opacity) {
    Rect both = bounds.intersection(area);
    for (int y = both.y(); y < both.bottom(); y++) {
      int from = index(both.x(), y);
      for (int to = y * stride + both.x(), end = to + both.width(); to < end; to++, from++) {
        int alpha = (pixels[from] >>> 24) * opacity / 255;
        int rgb = (pixels[from] & keep) | add;
        if (alpha == 255) {
          picture[to] = 0xFF000000 | rgb;
        } else if (alpha > 0) {
          picture[to] =
              Math.max(alpha, picture[to] >>> 24) << 24 | Argb.mix(picture[to], rgb, alpha);
        }
      }
    }
  }

  private int index(int x, int y) {
    return (y - bounds.y()) * bounds.width() + x - bounds.x();
  }
}
