package brickphone.look;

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
