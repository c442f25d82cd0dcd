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

  /** Darkens a rectangle. */
  void fill(int x, int y, int width, int height);

  /** Lightens a rectangle. */
  void clear(int x, int y, int width, int height);

  /** Swaps dark and light in a rectangle. */
  void invert(int x, int y, int width, int height);

  /** Draws a sprite's dark pixels, with its top left corner at (x, y). */
  void sprite(Sprite sprite, int x, int y);

  /** Draws one line of text, with its top left corner at (x, y). */
  void text(Font font, String text, int x, int y);

  /** Draws one line of text in the middle of the screen's width. */
  default void centered(Font font, String text, int y) {
    text(font, text, (WIDTH - textWidth(font, text)) / 2, y);
  }

  /** Returns how many pixels wide a text would be. */
  int textWidth(Font font, String text);
}
