package brickphone.render.lcd;

/** Arithmetic on colours packed into an int. */
public final class Argb {
  private Argb() {}

  /** Returns the RGB that lies {@code amount}/255 of the way from one colour to another. */
  public static int mix(int from, int to, int amount) {
    int rgb = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int sum = (from >> shift & 255) * (255 - amount) + (to >> shift & 255) * amount;
      rgb |= ((sum + 127) / 255) << shift;
    }
    return rgb;
  }

  /** Returns a colour's brightness, from 0 to 255. */
  public static int tone(int rgb) {
    return (299 * (rgb >> 16 & 255) + 587 * (rgb >> 8 & 255) + 114 * (rgb & 255)) / 1000;
  }
}
