package brickphone.capture.gif;

import brickphone.capture.style.CaptureStyle;
import brickphone.render.lcd.Rect;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Codes a changed area in each way that may pay, and keeps the smallest.
 *
 * <p>A pixel that is right already may be sent as itself or as transparent. A long stretch of them
 * is best sent as one transparent hole, but a short one would only break up a pattern.
 *
 * <p>Where everything scrolls, each image is much like the last, and the same way wins every time.
 * There the others are tried only now and then.
 */
public final class ImageCoder {
  private static final int NO_HOLES = Integer.MAX_VALUE;

  /** An image of fewer bytes is quick to code in every way. */
  private static final int BUSY_BYTES = 512;

  /** A way is trusted once it has won so many like images in a row. */
  private static final int TRUSTED_AFTER = 4;

  /** A trusted way must prove itself again on one image in so many. */
  private static final int CONTEST_EVERY = 24;

  private final FrameDiff diff;
  private final byte[] before;
  private final byte[] after;
  private final byte[] symbols;
  private final Lzw lzw = new Lzw();

  /** The shortest hole of each way. The last winner comes first, so that the rest give up early. */
  private final List<Integer> ways;

  private int lastCount;
  private int lastBytes;
  private int streak;

  ImageCoder(FrameDiff diff, int pixels, CaptureStyle style) {
    this.diff = diff;
    before = new byte[pixels];
    after = new byte[pixels];
    symbols = new byte[pixels];
    // Holes of one pixel pay in a phone's keys, but they break up the lines of the LCD's grid.
    int least = style.phone() == null && style.scale() > 1 ? 2 : 1;
    ways = Arrays.asList(3 * style.scale() + 1, least, NO_HOLES);
  }

  /** Returns the image that brings an area up to date. */
  byte[] code(Rect area) {
    diff.send(area, before, after);
    int count = area.width() * area.height();
    byte[] best = new byte[0];
    int limit = Integer.MAX_VALUE;
    int winner = 0;
    for (int way = 0; way < ways.size(); way++) {
      int bits = GifBlocks.bitsFor(punchHoles(count, ways.get(way)));
      if (lzw.pack(symbols, count, bits, limit)) {
        byte[] packed = lzw.bytes();
        limit = packed.length;
        best = GifBlocks.image(area, bits, packed);
        winner = way;
      }
      if (way == 0 && trusts(count, limit)) {
        break;
      }
    }
    streak = winner == 0 ? streak : 0;
    Collections.swap(ways, 0, winner);
    return best;
  }

  /** Notes what the last winner has made of an image, and returns whether that needs no contest. */
  private boolean trusts(int count, int bytes) {
    boolean alike = bytes >= BUSY_BYTES && isClose(count, lastCount) && isClose(bytes, lastBytes);
    streak = alike ? streak + 1 : 0;
    lastCount = count;
    lastBytes = bytes;
    return streak > TRUSTED_AFTER && streak % CONTEST_EVERY != 0;
  }

  private static boolean isClose(int a, int b) {
    return Math.abs(a - b) <= a / 16;
  }

  /** Fills in the symbols, and returns them all joined by bitwise or. */
  private int punchHoles(int count, int shortestHole) {
    int used = 0;
    int opaqueFrom = 0;
    for (int at = 0; count - at >= shortestHole; ) {
      // Any hole that starts within reach covers the last pixel in reach.
      int last = at + shortestHole - 1;
      int start = last + 1;
      while (start > at && before[start - 1] == after[start - 1]) {
        start--;
      }
      if (start > at) {
        at = start;
        continue;
      }
      int same = Arrays.mismatch(before, last, count, after, last, count);
      int end = same < 0 ? count : last + same;
      used |= copy(opaqueFrom, start);
      Arrays.fill(symbols, start, end, GifBlocks.TRANSPARENT);
      opaqueFrom = end;
      at = end + 1;
    }
    return used | copy(opaqueFrom, count);
  }

  private int copy(int from, int to) {
    System.arraycopy(after, from, symbols, from, to - from);
    int used = 0;
    for (int at = from; at < to; at++) {
      used |= after[at] & 0xFF;
    }
    return used;
  }

  /** Returns an image that changes nothing. */
  static byte[] blank() {
    Lzw lzw = new Lzw();
    lzw.pack(new byte[] {GifBlocks.TRANSPARENT}, 1, 2, Integer.MAX_VALUE);
    return GifBlocks.image(new Rect(0, 0, 1, 1), 2, lzw.bytes());
  }
}
