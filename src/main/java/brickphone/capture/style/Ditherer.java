package brickphone.capture.style;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns true colours into a GIF's. One that the palette lacks becomes a fine, fixed pattern of two
 * that it has, so that gradients have no bands and nothing shimmers between frames.
 */
final class Ditherer {
  /** One index is the transparent one. */
  static final int MOST = 255;

  private static final int[] BAYER = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
  private static final int CACHE_BITS = 16;

  /** Colours farther apart than this would show as speckles. */
  private static final int FARTHEST_BLEND = ColourQuantizer.distance(0, 0x0E0E0E);

  /** In so many of 16 pixels the second index takes the first one's place. */
  private record Blend(int rgb, byte first, byte second, int share) {}

  private final int[] palette;

  /** For each index, those that are near enough to be mixed with it. */
  private final int[][] partners;

  private final @Nullable Blend[] cache = new Blend[1 << CACHE_BITS];

  /** The exact colours get the lowest indices, which take the fewest bits. */
  Ditherer(int[] exact, int[] others) {
    palette = Stream.of(new int[] {exact[0]}, exact, others).flatMapToInt(Arrays::stream).toArray();
    partners = new int[palette.length][];
    Arrays.setAll(partners, this::partnersOf);
  }

  private int[] partnersOf(int first) {
    return IntStream.range(1, palette.length)
        .filter(
            second -> {
              int apart = ColourQuantizer.distance(palette[first], palette[second]);
              return apart > 0 && apart <= FARTHEST_BLEND;
            })
        .toArray();
  }

  int[] palette() {
    return palette.clone();
  }

  byte index(int rgb, int x, int y) {
    int slot = (rgb * 0x9E3779B1) >>> (Integer.SIZE - CACHE_BITS);
    Blend blend = cache[slot];
    if (blend == null || blend.rgb != rgb) {
      blend = blend(rgb);
      cache[slot] = blend;
    }
    return BAYER[(y & 3) * 4 + (x & 3)] < blend.share ? blend.second : blend.first;
  }

  private Blend blend(int rgb) {
    int first = ColourQuantizer.nearest(palette, 1, rgb);
    int near = ColourQuantizer.distance(palette[first], rgb);
    Blend best = new Blend(rgb, (byte) first, (byte) first, 0);
    double least = near;
    for (int second : partners[first]) {
      int apart = ColourQuantizer.distance(palette[first], palette[second]);
      // How far along the line between the two the colour lies, by the law of cosines.
      double along =
          (near + apart - ColourQuantizer.distance(palette[second], rgb)) / (2.0 * apart);
      double error = near - along * along * apart + along * (1 - along) * apart / 16;
      if (along > 0 && error < least) {
        least = error;
        best = new Blend(rgb, (byte) first, (byte) second, (int) Math.round(along * BAYER.length));
      }
    }
    return best;
  }
}
