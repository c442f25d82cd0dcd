package brickphone.capture.gif;

import brickphone.render.lcd.Rect;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** The bytes of GIF89a's blocks. */
@SuppressWarnings("ByteBufferBackingArray") // Each buffer comes from allocate(), and is full.
public final class GifBlocks {
  static final int EXTENSION = 0x21;
  static final int IMAGE = 0x2C;
  public static final int TRAILER = 0x3B;
  static final int APPLICATION = 0xFF;

  /** The palette's first entry stands for a pixel that stays as it is. */
  static final byte TRANSPARENT = 0;

  /** Where in an image its delay is. */
  public static final int DELAY_OFFSET = 4;

  private static final int CONTROL = 0xF9;
  private static final int LEAVE_IN_PLACE = 1 << 2;
  private static final int HAS_TRANSPARENCY = 1;
  private static final int HAS_PALETTE = 0x80;
  private static final int EIGHT_BIT_COLOURS = 0x70;
  private static final int LONGEST_CHUNK = 255;

  private GifBlocks() {}

  /** Returns all that comes before the first image of a GIF that loops for ever. */
  public static byte[] header(int width, int height, int[] palette) {
    int bits = bitsFor(palette.length - 1);
    byte[] loop = application("NETSCAPE2.0", new byte[] {1, 0, 0});
    ByteBuffer out = buffer(13 + (3 << bits) + loop.length);
    out.put(ascii("GIF89a")).putShort((short) width).putShort((short) height);
    out.put((byte) (HAS_PALETTE | EIGHT_BIT_COLOURS | (bits - 1))).putShort((short) 0);
    for (int i = 0; i < 1 << bits; i++) {
      int colour = palette[i < palette.length ? i : 0];
      out.put((byte) (colour >> 16)).put((byte) (colour >> 8)).put((byte) colour);
    }
    return out.put(loop).array();
  }

  /** Returns an image and the control block before it, with the shortest delay. */
  static byte[] image(Rect area, int bits, byte[] packed) {
    ByteBuffer out = buffer(19 + chunkedSize(packed));
    out.put((byte) EXTENSION).put((byte) CONTROL).put((byte) 4);
    out.put((byte) (LEAVE_IN_PLACE | HAS_TRANSPARENCY)).put(delay(GifTimeline.SHORTEST));
    out.put(TRANSPARENT).put((byte) 0);
    out.put((byte) IMAGE).putShort((short) area.x()).putShort((short) area.y());
    out.putShort((short) area.width()).putShort((short) area.height()).put((byte) 0);
    return chunked(out.put((byte) bits), packed);
  }

  public static byte[] delay(int centis) {
    return new byte[] {(byte) centis, (byte) (centis >> 8)};
  }

  /** Returns an extension that viewers skip unless they know its name of 11 letters. */
  static byte[] application(String name, byte[] data) {
    ByteBuffer out = buffer(3 + name.length() + chunkedSize(data));
    out.put((byte) EXTENSION).put((byte) APPLICATION).put((byte) name.length()).put(ascii(name));
    return chunked(out, data);
  }

  /** Returns how many bits indices up to this one take. LZW can't do with fewer than 2. */
  static int bitsFor(int highestIndex) {
    return Math.max(2, Integer.SIZE - Integer.numberOfLeadingZeros(highestIndex));
  }

  /** Returns the size of the palette that follows a header's or an image's flags. */
  static int paletteBytes(int flags) {
    return (flags & HAS_PALETTE) == 0 ? 0 : 3 << ((flags & 7) + 1);
  }

  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }

  private static int chunkedSize(byte[] data) {
    return data.length + (data.length + LONGEST_CHUNK - 1) / LONGEST_CHUNK + 1;
  }

  private static byte[] chunked(ByteBuffer out, byte[] data) {
    for (int at = 0; at < data.length; at += LONGEST_CHUNK) {
      int length = Math.min(LONGEST_CHUNK, data.length - at);
      out.put((byte) length).put(data, at, length);
    }
    return out.put((byte) 0).array();
  }

  private static ByteBuffer buffer(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }
}
