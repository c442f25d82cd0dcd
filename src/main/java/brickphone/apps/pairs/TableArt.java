package brickphone.apps.pairs;

import brickphone.api.Font;
import brickphone.api.Screen;
import brickphone.api.Sprite;

/** Draws a deal. Up to four rows of cards have room for a frame round each face. */
final class TableArt {
  /** The score and the candle go to the right of this, unless the cards need the room. */
  private static final int MARGIN = 72;

  private static final int TALLEST_CANDLE = 34;

  private static final Sprite FLAME =
      Sprite.of(
          """
          #..
          ##.
          ###
          #.#
          .#.
          """);
  private static final Sprite SMALL_BACK =
      Sprite.of(
          """
          .#####.
          #.....#
          #.....#
          #.....#
          #.....#
          #.....#
          .#####.
          """);
  private static final Sprite LARGE_BACK =
      Sprite.of(
          """
          .#########.
          #.........#
          #.#.....#.#
          #....#....#
          #...#.#...#
          #..#...#..#
          #...#.#...#
          #....#....#
          #.#.....#.#
          #.........#
          .#########.
          """);

  private final Deal deal;
  private final Level level;
  private final Sprite back;
  private final int size;
  private final int width;
  private final int left;
  private final int top;

  TableArt(Deal deal) {
    this.deal = deal;
    level = deal.level();
    back = level.rows() <= 4 ? LARGE_BACK : SMALL_BACK;
    size = back.width();
    width = level.columns() * (size + 1) - 1;
    left = Math.max(0, Math.min((Screen.WIDTH - width) / 2, MARGIN - 1 - width));
    top = (Screen.HEIGHT + 1 - level.rows() * (size + 1)) / 2;
  }

  void cards(Screen screen, int cursor) {
    for (int place = 0; place < level.cards(); place++) {
      if (deal.isFaceUp(place)) {
        face(screen, place);
      } else if (!deal.isGone(place)) {
        screen.sprite(back, x(place), y(place));
      }
    }
    cursor(screen, cursor);
  }

  void allFaces(Screen screen) {
    for (int place = 0; place < level.cards(); place++) {
      if (!deal.isGone(place)) {
        face(screen, place);
      }
    }
  }

  private void face(Screen screen, int place) {
    int inset = (size - Faces.SIZE) / 2;
    if (inset > 0) {
      screen.sprite(back, x(place), y(place));
      screen.clear(x(place) + 1, y(place) + 1, size - 2, size - 2);
    }
    screen.sprite(Faces.ALL.get(deal.face(place)), x(place) + inset, y(place) + inset);
  }

  /** Darkens a card's back. A face must stay easy to read, so only its corners are marked. */
  private void cursor(Screen screen, int place) {
    int x = x(place);
    int y = y(place);
    if (deal.isFaceUp(place)) {
      corners(screen, x - 1, y - 1, size + 2);
    } else if (deal.isGone(place)) {
      screen.clear(x, y, size, size);
      corners(screen, x, y, size);
      screen.fill(x + size / 2 - 1, y + size / 2 - 1, 3, 3);
    } else {
      screen.invert(x + 1, y + 1, size - 2, size - 2);
    }
  }

  private void corners(Screen screen, int x, int y, int side) {
    int dot = size / 4;
    for (int corner = 0; corner < 4; corner++) {
      screen.fill(x + corner % 2 * (side - dot), y + corner / 2 * (side - dot), dot, dot);
    }
  }

  /** Shows a picture where cards have gone, in grey so that it is not taken for a face. */
  void uncovered(Screen screen, Sprite mural) {
    for (int place = 0; place < level.cards(); place++) {
      if (deal.isGone(place)) {
        for (int y = y(place); y <= y(place) + size; y++) {
          for (int x = x(place); x <= x(place) + size; x++) {
            if ((x + y) % 2 == 0 && mural.isDark(x, y)) {
              screen.pixel(x, y);
            }
          }
        }
      }
    }
  }

  void score(Screen screen, int score) {
    if (width < MARGIN) {
      String digits = Integer.toString(score);
      screen.text(Font.SMALL, digits, Screen.WIDTH - Font.SMALL.width(digits), 1);
    }
  }

  void candle(Screen screen, int ticksLeft, int ticksInAll) {
    int x = width < MARGIN ? 78 : 81;
    int height = (ticksLeft * TALLEST_CANDLE + ticksInAll - 1) / ticksInAll;
    int y = Screen.HEIGHT - 1 - height;
    screen.sprite(ticksLeft / 4 % 2 == 0 ? FLAME : FLAME.mirrored(), x, y - 6);
    screen.fill(x, y, 3, height);
    screen.fill(x - 2, Screen.HEIGHT - 1, 7, 1);
  }

  void banner(Screen screen, String text) {
    screen.clear(9, 15, 66, 17);
    screen.rect(10, 16, 64, 15);
    screen.centered(Font.BOLD, text, 20);
  }

  /** Returns the place that a pixel is on, counting the gap after it, or -1. */
  int placeAt(int x, int y) {
    int column = Math.floorDiv(x - left, size + 1);
    int row = Math.floorDiv(y - top, size + 1);
    boolean inside = column >= 0 && column < level.columns() && row >= 0 && row < level.rows();
    return inside ? row * level.columns() + column : -1;
  }

  private int x(int place) {
    return left + place % level.columns() * (size + 1);
  }

  private int y(int place) {
    return top + place / level.columns() * (size + 1);
  }
}
