package brickphone.apps.bantumi;

import brickphone.api.Font;
import brickphone.api.Screen;
import brickphone.api.Sprite;

/** Draws the board: two rows of pits with a lane between them, for the hand and the words. */
final class BoardArt {
  private static final int PIT_SIZE = 9;
  private static final int TOP = 6;
  private static final int BOTTOM = 42;
  private static final int LANE_TOP = TOP + PIT_SIZE;
  private static final int LANE_BOTTOM = BOTTOM - PIT_SIZE;

  private static final Sprite SHEET =
      Sprite.of(
          """
          ...##........##.......#####..
          ..#..#.......##......#.....#.
          ..#..#.......##.....#.......#
          ..#..###.....##.#.#.#.......#
          .##..#..#....######.#.......#
          #.#.....#.##.######.#.......#
          #.......#..########.#.......#
          .#......#...######...#.....#.
          ..######....######....#####..
          """);

  private static final Sprite NEAR_HAND = SHEET.part(0, 0, 9, 9);
  private static final Sprite FAR_HAND = SHEET.part(10, 0, 9, 9);
  private static final Sprite PIT = SHEET.part(20, 0, 9, 9);

  /** Where each further bean lies in a pit, as x and y. A fuller pit looks no fuller. */
  private static final int[][] SPOTS = {
    {4, 6}, {2, 4}, {6, 4}, {4, 2}, {4, 4}, {2, 6}, {6, 6}, {2, 2}, {6, 2}, {3, 5}, {5, 5}, {3, 3},
    {5, 3}, {3, 6}, {5, 6}, {4, 5}, {2, 5}, {6, 5}, {3, 4}, {5, 4}
  };

  private BoardArt() {}

  static void pit(Screen screen, int hole, int beans, boolean chosen) {
    boolean near = Side.of(hole) == Side.NEAR;
    int x = left(hole);
    int y = near ? LANE_BOTTOM : TOP;
    screen.sprite(PIT, x, y);
    for (int i = 0; i < Math.min(beans, SPOTS.length); i++) {
      screen.pixel(x + SPOTS[i][0], y + SPOTS[i][1]);
    }
    if (chosen) {
      screen.invert(x + 1, y + 1, PIT_SIZE - 2, PIT_SIZE - 2);
      screen.sprite(PIT, x, y);
    }
    label(screen, Integer.toString(beans), x, near ? BOTTOM + 1 : 0);
  }

  static void store(Screen screen, Side side, int beans, String owner) {
    int x = left(side.store);
    screen.rect(x - 1, TOP, PIT_SIZE + 2, BOTTOM - TOP);
    for (int corner : new int[] {x - 1, x + PIT_SIZE}) {
      screen.clear(corner, TOP, 1, 1);
      screen.clear(corner, BOTTOM - 1, 1, 1);
    }
    label(screen, owner, x, side == Side.NEAR ? BOTTOM + 1 : 0);
    label(screen, Integer.toString(beans), x, TOP + 2);
    // They pile up in rows of four and three by turns, as far as the number.
    for (int i = 0; i < Math.min(beans, 46); i++) {
      int place = i % 7;
      int row = i / 7 * 2 + place / 4;
      screen.pixel(x + (place < 4 ? 2 * place + 1 : 2 * place - 6), BOTTOM - 3 - 2 * row);
    }
  }

  /** Points at a hole, with a light hand for the near player and a dark one for the far. */
  static void hand(Screen screen, Side owner, int hole, boolean dipped) {
    Sprite up = owner == Side.NEAR ? NEAR_HAND : FAR_HAND;
    int gap = dipped ? 0 : 1;
    if (hole == Side.NEAR.store) {
      screen.sprite(up.rotated(), 63 - gap, LANE_BOTTOM - 10);
    } else if (hole == Side.FAR.store) {
      screen.sprite(up.rotated().mirrored(), 13 + gap, LANE_TOP + 1);
    } else if (Side.of(hole) == Side.NEAR) {
      screen.sprite(up.rotated().rotated().mirrored(), left(hole), LANE_BOTTOM - 9 - gap);
    } else {
      screen.sprite(up, left(hole), LANE_TOP + gap);
    }
  }

  static void caption(Screen screen, String text, int hand) {
    screen.centered(Font.SMALL, text, rowBehind(hand));
  }

  /** Shows how many beans are left to sow. */
  static void handful(Screen screen, int beans, int hand) {
    int nearestPit = hand == Side.of(hand).store ? hand - 1 : hand;
    label(screen, Integer.toString(beans), left(nearestPit), rowBehind(hand));
  }

  static void result(Screen screen, String text) {
    screen.centered(Font.BOLD, text, LANE_TOP + 5);
  }

  /** Returns whether a pixel is on a pit, on its number or in its half of the lane. */
  static boolean touches(int pit, int x, int y) {
    boolean inRow = y >= Screen.HEIGHT / 2 == (Side.of(pit) == Side.NEAR);
    return inRow && x >= left(pit) && x <= left(pit) + PIT_SIZE;
  }

  private static int rowBehind(int hand) {
    return Side.of(hand) == Side.NEAR ? LANE_TOP + 2 : LANE_BOTTOM - 7;
  }

  private static int left(int hole) {
    if (hole == Side.of(hole).store) {
      return hole == Side.NEAR.store ? 74 : 2;
    }
    return 13 + (PIT_SIZE + 1) * (Side.of(hole) == Side.NEAR ? hole : 2 * Side.PITS - hole);
  }

  private static void label(Screen screen, String text, int left, int y) {
    screen.text(Font.SMALL, text, left + (PIT_SIZE - Font.SMALL.width(text)) / 2, y);
  }
}
