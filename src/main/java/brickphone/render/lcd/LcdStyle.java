package brickphone.render.lcd;

import brickphone.api.Screen;

/**
 * How the screen is painted. A flat one has two colours and square pixels, whatever else is set,
 * and fades only where ghosting is on.
 */
public record LcdStyle(
    boolean flat,
    Palette palette,
    boolean tallPixels,
    boolean grid,
    boolean shadow,
    boolean ghosting,
    boolean glow) {

  /** The {@code flat} look of files. */
  public static final LcdStyle FLAT =
      new LcdStyle(true, Palette.CLASSIC, true, true, true, false, true);

  /** The {@code lcd} look of files: all but ghosting, which multiplies a GIF's size. */
  public static final LcdStyle LCD = FLAT.withFlat(false);

  public LcdStyle withFlat(boolean on) {
    return new LcdStyle(on, palette, tallPixels, grid, shadow, ghosting, glow);
  }

  public LcdStyle withGhosting(boolean on) {
    return new LcdStyle(flat, palette, tallPixels, grid, shadow, on, glow);
  }

  /** Returns the height of one LCD pixel that is {@code scale} wide. */
  public int pixelHeight(int scale) {
    return tallPixels && !flat ? (5 * scale + 2) / 4 : scale;
  }

  public int width(int scale) {
    return Screen.WIDTH * scale;
  }

  public int height(int scale) {
    return Screen.HEIGHT * pixelHeight(scale);
  }

  /** Returns the largest scale that fits a room, and 1 if none does. */
  public int scaleWithin(double width, double height) {
    int scale = 1;
    while (width(scale + 1) <= width && height(scale + 1) <= height) {
      scale++;
    }
    return scale;
  }

  /** Returns the zoom at which a skin's glass holds a scale, with a rim of one LCD pixel. */
  public double zoomToHold(int scale, double glassWidth, double glassHeight) {
    return Math.max(
        (width(scale) + 2.0 * scale) / glassWidth, (height(scale) + 2.0 * scale) / glassHeight);
  }

  /** Returns the colour, as 0xRRGGBB, of the blank screen with its light on or off. */
  public int background(boolean lit) {
    return flat || (glow && lit) ? palette.lit : palette.unlit;
  }

  /** Colours as 0xRRGGBB: the phone's own, and the three of the Nokia 3310 Jam. */
  public enum Palette {
    CLASSIC(0x2B391A, 0xAEC48E, 0xCFE984),
    MINT(0x43523D, 0xC7F0D8, 0xC7F0D8),
    HARSH(0x2B3F09, 0x9BC700, 0x9BC700),
    GREY(0x1A1914, 0x879188, 0x879188);

    public final int ink;
    public final int unlit;
    public final int lit;

    Palette(int ink, int unlit, int lit) {
      this.ink = ink;
      this.unlit = unlit;
      this.lit = lit;
    }
  }
}
