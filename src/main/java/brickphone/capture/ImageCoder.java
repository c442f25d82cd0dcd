package brickphone.capture;

import java.awt.Rectangle;

/** Codes a changed area in each way that may pay, and keeps the smallest. */
final class ImageCoder {
  private final Difference difference;
  private final byte[] symbols;
  private final Lzw lzw = new Lzw();
  private byte[] best = new byte[0];
  private int limit;

  ImageCoder(Difference difference, int pixels) {
    this.difference = difference;
    symbols = new byte[pixels];
  }

  /** Returns the image that brings an area up to date. */
  byte[] code(Rectangle area) {
    limit = Integer.MAX_VALUE;
    attempt(area, true, difference.masked(area, 1, symbols));
    attempt(area, false, difference.whole(area, symbols));
    difference.sent(area);
    return best;
  }

  /** Returns an image that changes nothing. */
  static byte[] blank() {
    Lzw lzw = new Lzw();
    lzw.pack(new byte[] {GifBlocks.TRANSPARENT}, 1, 2, Integer.MAX_VALUE);
    return GifBlocks.image(new Rectangle(1, 1), true, 2, lzw.bytes());
  }

  private void attempt(Rectangle area, boolean transparent, int used) {
    int bits = GifBlocks.bitsFor(used);
    if (lzw.pack(symbols, area.width * area.height, bits, limit)) {
      byte[] packed = lzw.bytes();
      limit = packed.length;
      best = GifBlocks.image(area, transparent, bits, packed);
    }
  }
}
