package brickphone.capture.gif;

import brickphone.render.lcd.Rect;
import java.util.Arrays;

/** Compares a picture with what a GIF's viewer has on show so far. Both are palette indices. */
final class FrameDiff {
  private final int width;
  private final byte[] wanted;
  private final byte[] shown;

  /** Watches a picture that its owner goes on painting. No pixel of it may turn transparent. */
  FrameDiff(byte[] wanted, int width) {
    this.width = width;
    this.wanted = wanted;
    shown = new byte[wanted.length];
  }

  /** Returns the bounds of all that differs within an area, which are empty if nothing does. */
  Rect bounds(Rect area) {
    int left = area.right();
    int right = area.x();
    int top = -1;
    int bottom = -1;
    for (int y = area.y(); y < area.bottom(); y++) {
      int row = y * width;
      int end = row + area.right();
      int first = nextChange(row + area.x(), end);
      if (first < end) {
        while (end > row + right && wanted[end - 1] == shown[end - 1]) {
          end--;
        }
        left = Math.min(left, first - row);
        right = end - row;
        top = top < 0 ? y : top;
        bottom = y + 1;
      }
    }
    return top < 0 ? Rect.EMPTY : new Rect(left, top, right - left, bottom - top);
  }

  /** Returns the place of the first pixel that differs, or else {@code end}. */
  int nextChange(int from, int end) {
    int same = Arrays.mismatch(wanted, from, end, shown, from, end);
    return same < 0 ? end : from + same;
  }

  /** Returns the place of the first pixel that is right already, or else {@code end}. */
  int nextSame(int from, int end) {
    int at = from;
    while (at < end && wanted[at] != shown[at]) {
      at++;
    }
    return at;
  }

  /** Returns by how much an area is to get lighter, going by the palette's green. */
  long lightening(Rect area, int[] palette) {
    long sum = 0;
    for (int y = area.y(); y < area.bottom(); y++) {
      for (int at = y * width + area.x(); at < y * width + area.right(); at++) {
        sum += (palette[wanted[at] & 0xFF] & 0xFF00) - (palette[shown[at] & 0xFF] & 0xFF00);
      }
    }
    return sum;
  }

  /** Copies out an area as it is shown and as it is wanted, and counts it as sent. */
  void send(Rect area, byte[] before, byte[] after) {
    for (int y = 0; y < area.height(); y++) {
      int start = (area.y() + y) * width + area.x();
      System.arraycopy(shown, start, before, y * area.width(), area.width());
      System.arraycopy(wanted, start, after, y * area.width(), area.width());
      System.arraycopy(wanted, start, shown, start, area.width());
    }
  }

  int width() {
    return width;
  }
}
