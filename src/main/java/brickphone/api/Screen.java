package brickphone.api;

/**
 * The 84×48 screen, with (0, 0) at the top left. Whatever falls outside it is clipped.
 *
 * <pre>{@code
 * public void draw(Screen screen) {
 *   screen.rect(0, 0, Screen.WIDTH, Screen.HEIGHT);
 *   screen.centered(Font.BOLD, "Hello", 20);
 *   screen.invert(2, 18, 80, 11); // light on dark
 * }
 * }</pre>
 */
public interface Screen {
  /** The width in pixels. */
  int WIDTH = 84;

  /** The height in pixels. */
  int HEIGHT = 48;

  /** Darkens one pixel. */
  void pixel(int x, int y);

  /** Draws a line that includes both of its ends. */
  void line(int x1, int y1, int x2, int y2);

  /** Draws the outline of a rectangle. */
  void rect(int x, int y, int width, int height);

  /** Draws the outline of a circle round (x, y). It is 2 × radius + 1 pixels across. */
  default void circle(int x, int y, int radius) {
    long reach = (long) radius * radius + radius;
    for (long i = Math.max(0, (long) x - radius); i < WIDTH && i <= (long) x + radius; i++) {
      for (long j = Math.max(0, (long) y - radius); j < HEIGHT && j <= (long) y + radius; j++) {
        long far = Math.max(Math.abs(i - x), Math.abs(j - y));
        long near = Math.min(Math.abs(i - x), Math.abs(j - y));
        // The outline is what lies inside, with a neighbour that does not.
        if (far * far + near * near <= reach && (far + 1) * (far + 1) + near * near > reach) {
          pixel((int) i, (int) j);
        }
      }
    }
  }

  /** Darkens a rectangle. */
  void fill(int x, int y, int width, int height);

  /**
   * Darkens a share of a rectangle's pixels, from 0 to 100 percent, which looks grey. The pattern
   * is fixed to the screen, so rectangles join without a seam.
   */
  default void dither(int x, int y, int width, int height, int percent) {
    for (int i = Math.max(0, x); i < WIDTH && i < (long) x + width; i++) {
      for (int j = Math.max(0, y); j < HEIGHT && j < (long) y + height; j++) {
        // The pixel's place, from 0 to 15, in a 4×4 Bayer matrix.
        int rank = ((i ^ j) & 1) << 3 | (j & 1) << 2 | ((i ^ j) & 2) | (j & 2) >> 1;
        if (percent > (100 * rank + 50) / 16) {
          pixel(i, j);
        }
      }
    }
  }

  /** Lightens a rectangle. */
  void clear(int x, int y, int width, int height);

  /** Swaps dark and light in a rectangle. */
  void invert(int x, int y, int width, int height);

  /** Draws a sprite's dark pixels, with its top left corner at (x, y). */
  void sprite(Sprite sprite, int x, int y);

  /** Makes the pixels light that {@link #sprite} would make dark. */
  default void erase(Sprite sprite, int x, int y) {
    for (int j = 0; j < sprite.height(); j++) {
      for (int i = 0; i < sprite.width(); i++) {
        if (sprite.isDark(i, j)) {
          clear(x + i, y + j, 1, 1);
        }
      }
    }
  }

  /** Draws one line of text, with its top left corner at (x, y). */
  void text(Font font, String text, int x, int y);

  /** Draws one line of text in the middle of the screen's width. */
  default void centered(Font font, String text, int y) {
    text(font, text, (WIDTH - textWidth(font, text)) / 2, y);
  }

  /** Returns how many pixels wide a text would be. */
  int textWidth(Font font, String text);
}
