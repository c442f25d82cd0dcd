package brickphone.capture;

import java.awt.Rectangle;
import java.util.Arrays;

/** Compares a picture with what a GIF's viewer has on show so far. Both are palette indices. */
final class Difference {
  private final int width;
  private final byte[] wanted;
  private final byte[] shown;

  /** Watches a picture that its owner goes on painting, never with the transparent index. */
  Difference(byte[] wanted, int width) {
    this.width = width;
    this.wanted = wanted;
    shown = new byte[wanted.length];
  }

  /** Returns the bounds of all that differs within an area, which are empty if nothing does. */
  Rectangle bounds(Rectangle area) {
    int left = area.x + area.width;
    int right = area.x;
    int top = -1;
    int bottom = -1;
    for (int y = area.y; y < area.y + area.height; y++) {
      int row = y * width;
      int end = row + area.x + area.width;
      int first = nextChange(row + area.x, end);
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
    return top < 0 ? new Rectangle() : new Rectangle(left, top, right - left, bottom - top);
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

  /**
   * Writes out an area, transparent wherever it is right already, except in gaps between changes
   * that are shorter than {@code shortestHole}. Returns all its indices, joined by bitwise or.
   */
  int masked(Rectangle area, int shortestHole, byte[] out) {
    Arrays.fill(out, 0, area.width * area.height, GifBlocks.TRANSPARENT);
    int used = 0;
    for (int y = 0; y < area.height; y++) {
      int start = (area.y + y) * width + area.x;
      int end = start + area.width;
      int shift = y * area.width - start;
      for (int at = nextChange(start, end); at < end; ) {
        int same = nextSame(at, end);
        int next = nextChange(same, end);
        for (int stop = next < end && next - same < shortestHole ? next : same; at < stop; at++) {
          out[at + shift] = wanted[at];
          used |= wanted[at];
        }
        at = next;
      }
    }
    return used & 0xFF;
  }

  /** Writes out an area as it is wanted. Returns all its indices, joined by bitwise or. */
  int whole(Rectangle area, byte[] out) {
    for (int y = 0; y < area.height; y++) {
      System.arraycopy(wanted, (area.y + y) * width + area.x, out, y * area.width, area.width);
    }
    int used = 0;
    for (int i = 0; i < area.width * area.height; i++) {
      used |= out[i];
    }
    return used & 0xFF;
  }

  /** Returns by how much an area is to get lighter, going by the palette's green. */
  long lightening(Rectangle area, int[] palette) {
    long sum = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
      for (int at = y * width + area.x; at < y * width + area.x + area.width; at++) {
        sum += (palette[wanted[at] & 0xFF] & 0xFF00) - (palette[shown[at] & 0xFF] & 0xFF00);
      }
    }
    return sum;
  }

  /** Notes that the viewer now shows an area. */
  void sent(Rectangle area) {
    for (int y = area.y; y < area.y + area.height; y++) {
      System.arraycopy(wanted, y * width + area.x, shown, y * width + area.x, area.width);
    }
  }

  int width() {
    return width;
  }
}
