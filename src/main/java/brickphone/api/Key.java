package brickphone.api;

import java.util.Locale;

/**
 * The handset's sixteen keys. In a game the arrows arrive as 2, 4, 6 and 8, and Space as 5. {@link
 * #NAVI} and {@link #C} pause, and never reach an app.
 *
 * <pre>{@code
 * public void keyDown(Key key) {
 *   x += key.dx();
 *   if (key == Key.FIVE) {
 *     fire();
 *   }
 * }
 * }</pre>
 */
public enum Key {
  ZERO,
  ONE,
  TWO,
  THREE,
  FOUR,
  FIVE,
  SIX,
  SEVEN,
  EIGHT,
  NINE,
  STAR,
  HASH,
  NAVI,
  C,
  SCROLL_UP,
  SCROLL_DOWN;

  /** Returns 0 to 9 for a digit key, and -1 for any other. */
  public int digit() {
    return ordinal() <= 9 ? ordinal() : -1;
  }

  /** Returns -1 for 4 (left), 1 for 6 (right), and 0 for any other key. */
  public int dx() {
    return this == FOUR ? -1 : this == SIX ? 1 : 0;
  }

  /** Returns -1 for 2 (up), 1 for 8 (down), and 0 for any other key. */
  public int dy() {
    return this == TWO ? -1 : this == EIGHT ? 1 : 0;
  }

  /**
   * Returns whose key this is on a {@link Phone#splitKeypad split keypad}: 1 for the top two rows,
   * 2 for the bottom two, and 0 for any other key.
   */
  public int player() {
    return switch (this) {
      case ONE, TWO, THREE, FOUR, FIVE, SIX -> 1;
      case SEVEN, EIGHT, NINE, STAR, ZERO, HASH -> 2;
      default -> 0;
    };
  }

  /**
   * Returns the key that does this one's job in a game for one, so that {@code unsplit().dx()} and
   * {@code unsplit().dy()} tell which way it points on a split keypad. Player 1's 2, 4, 5 and 6,
   * and player 2's 8, *, 0 and #, give 2, 4, 8 and 6. The spare buttons 1 and 7 give 5, and 3 and 9
   * give 0.
   */
  public Key unsplit() {
    return switch (this) {
      case TWO, EIGHT -> TWO;
      case FOUR, STAR -> FOUR;
      case FIVE, ZERO -> EIGHT;
      case SIX, HASH -> SIX;
      case ONE, SEVEN -> FIVE;
      case THREE, NINE -> ZERO;
      default -> this;
    };
  }

  /** Returns the key's name in a replay, such as {@code 5}, {@code star} or {@code scroll-up}. */
  public String word() {
    return digit() >= 0
        ? Integer.toString(digit())
        : name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
