package brickphone.loader;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Sprite;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Every kind of PNG that the standard allows, written by hand since ImageIO can't write them all.
 */
class PngDecoderTest {
  private static final int GREY = 0;
  private static final int RGB = 2;
  private static final int PALETTE = 3;
  private static final int GREY_ALPHA = 4;
  private static final int RGB_ALPHA = 6;

  @ParameterizedTest
  @CsvSource({
    "0,1", "0,2", "0,4", "0,8", "0,16", "2,8", "2,16", "3,1", "3,2", "3,4", "3,8", "4,8", "4,16",
    "6,8", "6,16"
  })
  void anyShadeOfAnyDepthMayBeTheClearOne(int type, int depth) throws IOException {
    int white = (1 << depth) - 1;
    int[] shades = IntStream.of(0, white / 2, white / 2 + 1, white).distinct().toArray();
    for (int clear : IntStream.concat(IntStream.of(-1), IntStream.of(shades)).toArray()) {
      Sprite sprite = PngDecoder.toSprite(png(type, depth, shades, clear));

      for (int x = 0; x < shades.length; x++) {
        String which = "shade " + shades[x] + ", where " + clear + " is clear";
        boolean opaque = shades[x] != clear;
        assertThat(sprite.mask().isDark(x, 0)).as(which).isEqualTo(opaque);
        assertThat(sprite.isDark(x, 0)).as(which).isEqualTo(opaque && shades[x] <= white / 2);
      }
    }
  }

  /** Returns one row of greys, in which a shade is transparent unless that is -1. */
  private static byte[] png(int type, int depth, int[] shades, int clear) throws IOException {
    int white = (1 << depth) - 1;
    int colours = type == RGB || type == RGB_ALPHA ? 3 : 1;
    boolean alpha = type == GREY_ALPHA || type == RGB_ALPHA;
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    png.write("\u0089PNG\r\n\u001a\n".getBytes(ISO_8859_1));
    ByteBuffer header = ByteBuffer.allocate(13).putInt(shades.length).putInt(1);
    chunk(png, "IHDR", header.put((byte) depth).put((byte) type).array());
    if (type == PALETTE) {
      chunk(
          png, "PLTE", bits(8, IntStream.range(0, 3 * (white + 1)).map(i -> i / 3 * 255 / white)));
      chunk(png, "tRNS", bits(8, IntStream.rangeClosed(0, white).map(i -> i == clear ? 0 : 255)));
    } else if (clear >= 0 && (type == GREY || type == RGB)) {
      chunk(png, "tRNS", bits(16, IntStream.range(0, colours).map(i -> clear)));
    }
    IntStream.Builder samples = IntStream.builder();
    for (int shade : shades) {
      IntStream.range(0, colours).forEach(i -> samples.add(shade));
      if (alpha) {
        samples.add(shade == clear ? 0 : white);
      }
    }
    ByteArrayOutputStream row = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(row)) {
      out.write(0); // No filter.
      out.write(bits(depth, samples.build()));
    }
    chunk(png, "IDAT", row.toByteArray());
    chunk(png, "IEND", new byte[0]);
    return png.toByteArray();
  }

  private static byte[] bits(int depth, IntStream samples) {
    int[] values = samples.toArray();
    byte[] bytes = new byte[(values.length * depth + 7) / 8];
    for (int bit = 0; bit < values.length * depth; bit++) {
      int value = (values[bit / depth] >> (depth - 1 - bit % depth)) & 1;
      bytes[bit / 8] |= (byte) (value << (7 - bit % 8));
    }
    return bytes;
  }

  private static void chunk(OutputStream png, String type, byte[] data) throws IOException {
    ByteBuffer chunk = ByteBuffer.allocate(data.length + 12);
    chunk.putInt(data.length).put(type.getBytes(ISO_8859_1)).put(data);
    CRC32 sum = new CRC32();
    sum.update(chunk.array(), 4, data.length + 4);
    png.write(chunk.putInt((int) sum.getValue()).array());
  }
}
