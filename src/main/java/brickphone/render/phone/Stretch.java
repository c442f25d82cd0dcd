package brickphone.render.phone;

import brickphone.render.lcd.Rect;

/** Bilinear scaling for a sketch. Java2D's would add a quarter of a second to a launch at 4K. */
final class Stretch {
  /** Places between pixels are counted in 256ths. */
  private static final int ONE = 256;

  private Stretch() {}

  /** Returns part of a phone of one size, as it would be on a phone of another. */
  static MaskedImage of(MaskedImage part, Rect oldPhone, Rect newPhone) {
    double across = (double) newPhone.width() / oldPhone.width();
    double down = (double) newPhone.height() / oldPhone.height();
    Rect from = part.bounds();
    int left = (int) (from.x() * across);
    int top = (int) (from.y() * down);
    int right = (int) Math.ceil(from.right() * across);
    int bottom = (int) Math.ceil(from.bottom() * down);
    Rect to = new Rect(left, top, right - left, bottom - top).intersection(newPhone);
    int[] columns = places(to.x(), to.width(), across, from.x(), from.width());
    int[] rows = places(to.y(), to.height(), down, from.y(), from.height());
    int[][] widened = new int[from.height()][];
    for (int y = 0; y < from.height(); y++) {
      widened[y] = widen(part.pixels(), y * from.width(), columns);
    }
    int[] pixels = new int[to.width() * to.height()];
    for (int y = 0; y < to.height(); y++) {
      int[] above = widened[rows[y] / ONE];
      int[] below = widened[(rows[y] + ONE - 1) / ONE];
      mixRows(above, below, rows[y] % ONE, pixels, y * to.width());
    }
    return new MaskedImage(to, pixels);
  }

  /** Returns where each new pixel of a line lies among the old ones. */
  private static int[] places(int start, int count, double zoom, int oldStart, int oldCount) {
    int[] places = new int[count];
    for (int i = 0; i < count; i++) {
      double place = (start + i + 0.5) / zoom - 0.5 - oldStart;
      places[i] = (int) (ONE * Math.max(0, Math.min(oldCount - 1, place)));
    }
    return places;
  }

  private static int[] widen(int[] pixels, int start, int[] columns) {
    int[] row = new int[columns.length];
    for (int x = 0; x < row.length; x++) {
      int place = columns[x];
      row[x] =
          mix(pixels[start + place / ONE], pixels[start + (place + ONE - 1) / ONE], place % ONE);
    }
    return row;
  }

  private static void mixRows(int[] above, int[] below, int share, int[] pixels, int start) {
    for (int x = 0; x < above.length; x++) {
      pixels[start + x] = mix(above[x], below[x], share);
    }
  }

  /** Mixes two channels at a time. */
  private static int mix(int a, int b, int share) {
    int redAndBlue = (a & 0xFF00FF) * (ONE - share) + (b & 0xFF00FF) * share;
    int alphaAndGreen = (a >>> 8 & 0xFF00FF) * (ONE - share) + (b >>> 8 & 0xFF00FF) * share;
    return (redAndBlue >>> 8 & 0xFF00FF) | (alphaAndGreen & 0xFF00FF00);
  }
}
