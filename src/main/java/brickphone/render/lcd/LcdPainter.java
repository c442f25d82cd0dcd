package brickphone.render.lcd;

import brickphone.api.Screen;
import brickphone.core.Frame;
import brickphone.core.Scene;
import java.util.Arrays;

/**
 * Paints the screen, for the window and for files alike, as indices into a small exact palette. It
 * touches only what has changed. One thread at a time may use it.
 *
 * <pre>{@code
 * LcdPainter lcd = new LcdPainter(LcdStyle.LCD, 4);
 * Rect changed = lcd.paint(nanos, scene); // Again, a little later, until lcd.settled().
 * lcd.copyTo(argb, 0, lcd.width(), changed);
 * }</pre>
 */
public final class LcdPainter {
  private static final long WHOLE_COLUMN = (1L << Screen.HEIGHT) - 1;

  private final LcdStyle style;
  private final int scale;
  private final int pixelHeight;
  private final LcdTiles tiles;
  private final LcdFade fade;
  private final int[] palette;
  private final byte[] pixels;
  private final byte[][] shown = new byte[Screen.WIDTH * Screen.HEIGHT][];
  private final long[] stale = new long[Screen.WIDTH];
  private boolean painted;
  private boolean lit;
  private Frame faint = Frame.BLANK;

  public LcdPainter(LcdStyle style, int scale) {
    this.style = style;
    this.scale = scale;
    pixelHeight = style.pixelHeight(scale);
    tiles = new LcdTiles(style, scale);
    fade = new LcdFade(style.ghosting());
    palette = tiles.palette(/* withFaint= */ true);
    pixels = new byte[width() * height()];
  }

  /**
   * Paints the screen as it is at an instant, from which on it shows this scene. Time never runs
   * backwards, and the first scene is there at once.
   *
   * @return the bounds of what has changed, which are empty if nothing has
   */
  public Rect paint(long nanos, Scene scene) {
    fade.advance(nanos, scene.frame(), !painted, stale);
    if (!painted || style.background(lit) != style.background(scene.lit())) {
      Arrays.fill(stale, WHOLE_COLUMN);
    }
    painted = true;
    lit = scene.lit();
    for (int x = 0; x < Screen.WIDTH; x++) {
      stale[x] |= faint.column(x) ^ scene.faint().column(x);
    }
    faint = scene.faint();
    int left = Screen.WIDTH;
    int right = 0;
    long rows = 0;
    long beside = 0;
    for (int x = 0; x < Screen.WIDTH; x++) {
      long reach = stale[x] | beside;
      beside = tiles.castsShadows() ? stale[x] : 0;
      reach |= tiles.castsShadows() ? reach << 1 & WHOLE_COLUMN : 0;
      stale[x] = 0;
      for (; reach != 0; reach &= reach - 1) {
        if (repaint(x, Long.numberOfTrailingZeros(reach))) {
          left = Math.min(left, x);
          right = x + 1;
          rows |= Long.lowestOneBit(reach);
        }
      }
    }
    if (rows == 0) {
      return Rect.EMPTY;
    }
    int top = Long.numberOfTrailingZeros(rows);
    int bottom = Long.SIZE - Long.numberOfLeadingZeros(rows);
    return new Rect(
        left * scale, top * pixelHeight, (right - left) * scale, (bottom - top) * pixelHeight);
  }

  private boolean repaint(int x, int y) {
    int shade = fade.shade(x, y) <= 1 && faint.isDark(x, y) ? LcdTiles.FAINT : fade.shade(x, y);
    byte[] tile = tiles.tile(lit, shade, tiles.castsShadows() ? shadowsOn(x, y) : 0);
    if (Arrays.equals(tile, shown[y * Screen.WIDTH + x])) {
      return false;
    }
    shown[y * Screen.WIDTH + x] = tile;
    int corner = y * pixelHeight * width() + x * scale;
    for (int row = 0; row < pixelHeight; row++) {
      System.arraycopy(tile, row * scale, pixels, corner + row * width(), scale);
    }
    return true;
  }

  private int shadowsOn(int x, int y) {
    return (casts(x - 1, y) ? LcdTiles.LEFT : 0)
        | (casts(x, y - 1) ? LcdTiles.ABOVE : 0)
        | (casts(x - 1, y - 1) ? LcdTiles.ABOVE_LEFT : 0);
  }

  private boolean casts(int x, int y) {
    return x >= 0 && y >= 0 && 2 * fade.shade(x, y) >= LcdFade.DARKEST;
  }

  /** Returns whether all fading has ended, so that only a new scene can change the picture. */
  public boolean settled() {
    return fade.settled();
  }

  public int width() {
    return style.width(scale);
  }

  public int height() {
    return style.height(scale);
  }

  /** Returns every colour of a scene with no faint pixels, as opaque ARGB. There are under 64. */
  public int[] palette() {
    return tiles.palette(/* withFaint= */ false);
  }

  /** Returns the same, and after them the colours of faint pixels, which no file has. */
  public int[] livePalette() {
    return palette.clone();
  }

  /** Returns the painter's own indices into the palette, row by row. Do not write to them. */
  public byte[] pixels() {
    return pixels;
  }

  /** Copies an area as ARGB into a picture in which the screen's corner is at {@code origin}. */
  public void copyTo(int[] argb, int origin, int stride, Rect area) {
    for (int y = area.y(); y < area.bottom(); y++) {
      int from = y * width();
      for (int x = area.x(); x < area.right(); x++) {
        argb[origin + y * stride + x] = palette[pixels[from + x]];
      }
    }
  }
}
