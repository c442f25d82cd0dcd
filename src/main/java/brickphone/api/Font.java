package brickphone.api;

/**
 * The phone's pixel fonts. Each covers Latin-1, and its digits are all one width.
 *
 * <pre>{@code
 * screen.text(Font.SMALL, "SCORE " + score, 1, 1);
 * }</pre>
 */
public enum Font {
  /** Capitals and digits, 5 pixels tall: for scores. */
  SMALL,
  /** Capitals 7 pixels tall, with 2 more rows for descenders. */
  THIN,
  /** The same in bold: the font of the menus. */
  BOLD,
  /** Bold capitals 10 pixels tall, with 3 more rows for descenders. */
  LARGE
}
