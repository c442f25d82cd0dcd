package brickphone.render.lcd;

import java.util.ArrayList;
import java.util.List;

/** What one LCD pixel looks like in each of its states, and the palette that this takes. */
final class LcdTiles {
  /** The neighbours whose shadow can fall on a pixel, as bits. */
  static final int LEFT = 1;

  static final int ABOVE = 2;
  static final int ABOVE_LEFT = 4;

  /** The shade of a faint pixel, which stands apart from those of fading. */
  static final int FAINT = LcdFade.DARKEST + 1;

  private static final double FAINT_DARKNESS = 0.22;
  private static final int SHADOW_CASES = 8;
  private static final int SHADES = FAINT + 1;
  private static final int SMALLEST_GRID_SCALE = 3;
  private static final int SMALLEST_SHADOW_SCALE = 3;

  /** The gap between two pixels, as a part of a pixel's width. */
  private static final double GAP = 0.12;

  private static final double GAP_BRIGHTNESS = 0.32;
  private static final double GAP_DARKNESS = 0.5;
  private static final double SHADOW_DEPTH = 0.14;

  private final LcdStyle style;
  private final int width;
  private final int height;
  private final int gap;
  private final int shadow;
  private final int coloursOfFiles;
  private final List<Integer> colours = new ArrayList<>();
  private final byte[][] tiles = new byte[2 * SHADES * SHADOW_CASES][];

  LcdTiles(LcdStyle style, int scale) {
    this.style = style;
    width = scale;
    height = style.pixelHeight(scale);
    boolean hasGrid = !style.flat() && style.grid() && scale >= SMALLEST_GRID_SCALE;
    boolean hasShadow = !style.flat() && style.shadow() && scale >= SMALLEST_SHADOW_SCALE;
    gap = hasGrid ? Math.max(1, (int) (scale * GAP)) : 0;
    shadow = hasShadow ? (scale + 2) / 4 : 0;
    // The lit colours come first: low indices take fewer bits in a GIF.
    for (boolean lit : new boolean[] {true, false}) {
      for (int shade = 0;
          shade <= LcdFade.DARKEST;
          shade += style.ghosting() ? 1 : LcdFade.DARKEST) {
        paintAll(lit, shade);
      }
    }
    coloursOfFiles = colours.size();
    paintAll(true, FAINT);
    paintAll(false, FAINT);
  }

  private void paintAll(boolean lit, int shade) {
    for (int shadows = 0; shadows < SHADOW_CASES; shadows++) {
      tiles[key(lit, shade, shadows)] = paint(lit, shade, shadows);
    }
  }

  /** Returns one pixel's indices into the palette, row by row. */
  byte[] tile(boolean lit, int shade, int shadows) {
    return tiles[key(lit, shade, shadows)];
  }

  boolean castsShadows() {
    return shadow > 0;
  }

  int[] palette(boolean withFaint) {
    int[] argb = new int[withFaint ? colours.size() : coloursOfFiles];
    for (int i = 0; i < argb.length; i++) {
      argb[i] = 0xFF000000 | colours.get(i);
    }
    return argb;
  }

  private static int key(boolean lit, int shade, int shadows) {
    return ((lit ? SHADES : 0) + shade) * SHADOW_CASES + shadows;
  }

  private byte[] paint(boolean lit, int shade, int shadows) {
    // By bits: 1 in the gap, 2 in shadow.
    byte[] kinds = {-1, -1, -1, -1};
    byte[] tile = new byte[width * height];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int caster = y < shadow ? (x < shadow ? ABOVE_LEFT : ABOVE) : (x < shadow ? LEFT : 0);
        boolean shaded = (shadows & caster) != 0;
        boolean inGap = x >= width - gap || y >= height - gap;
        int kind = (inGap ? 1 : 0) + (shaded ? 2 : 0);
        if (kinds[kind] < 0) {
          kinds[kind] = index(colour(lit, shade, inGap, shaded));
        }
        tile[y * width + x] = kinds[kind];
      }
    }
    return tile;
  }

  private int colour(boolean lit, int shade, boolean inGap, boolean shaded) {
    int ink = style.palette().ink;
    int paper = style.background(lit);
    double own = shade == FAINT ? FAINT_DARKNESS : (double) shade / LcdFade.DARKEST;
    double darkness = Math.max(own, shaded ? SHADOW_DEPTH : 0);
    int face = mix(paper, ink, darkness);
    if (!inGap) {
      return face;
    }
    // A hairline is thinner than a device pixel, which then shows it only in part.
    int hairline = mix(mix(paper, 0xFFFFFF, GAP_BRIGHTNESS), ink, darkness * GAP_DARKNESS);
    return mix(face, hairline, Math.min(1, width * GAP / gap));
  }

  private byte index(int colour) {
    if (!colours.contains(colour)) {
      colours.add(colour);
    }
    return (byte) colours.indexOf(colour);
  }

  private static int mix(int from, int to, double part) {
    int mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int a = from >> shift & 0xFF;
      int b = to >> shift & 0xFF;
      mixed |= (int) Math.round(a + (b - a) * part) << shift;
    }
    return mixed;
  }
}
