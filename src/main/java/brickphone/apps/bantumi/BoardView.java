package brickphone.apps.bantumi;

import brickphone.api.Font;
import brickphone.api.Screen;
import brickphone.api.Sprite;
import brickphone.apps.bantumi.Board.Deed;
import java.util.Arrays;

/**
 * The board as the players see it: two rows of pits, with a lane between them for the hand and the
 * words. It trails the real board while a move is acted out.
 */
final class BoardView {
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

  private final int[] beans = new int[Board.HOLES];
  private final boolean twoPeople;
  private Side mover = Side.NEAR;
  private String caption = "";
  private boolean choosing;
  private boolean over;
  private int hand;
  private int held;
  private boolean dipped;

  BoardView(Board board, boolean twoPeople) {
    Arrays.setAll(beans, board::beans);
    this.twoPeople = twoPeople;
  }

  /** Returns the hole that the hand points at. */
  int hand() {
    return hand;
  }

  int stored(Side side) {
    return beans[side.store];
  }

  void point(int hole) {
    hand = hole;
    dipped = false;
  }

  void reach(Deed deed, int hole) {
    point(hole);
    choosing = false;
    caption = deed == Deed.CAPTURE ? "CAPTURE!" : "";
    if (deed == Deed.GATHER) {
      mover = Side.of(hole);
    }
  }

  /** Moves beans from the hand to its hole, or back if the change is negative. */
  void move(int change) {
    beans[hand] += change;
    held -= change;
    dipped = true;
  }

  void announceTurn(Side side, boolean again) {
    mover = side;
    choosing = true;
    String whose = isYou(side) ? "YOUR" : name(side) + "'S";
    caption = again ? (isYou(side) ? "GO" : name(side)) + " AGAIN!" : whose + " TURN";
  }

  void announceResult(int nearLead) {
    over = true;
    mover = nearLead > 0 ? Side.NEAR : Side.FAR;
    caption = nearLead == 0 ? "A draw" : isYou(mover) ? "You win!" : name(mover) + " wins!";
  }

  String caption() {
    return caption;
  }

  private boolean isYou(Side side) {
    return side == Side.NEAR && !twoPeople;
  }

  private String name(Side side) {
    if (twoPeople) {
      return side == Side.NEAR ? "P1" : "P2";
    }
    return side == Side.NEAR ? "YOU" : "CPU";
  }

  void draw(Screen screen) {
    for (Side side : Side.values()) {
      for (int pit = side.firstPit; pit < side.store; pit++) {
        drawPit(screen, pit);
      }
      drawStore(screen, side);
    }
    if (over) {
      screen.centered(Font.BOLD, caption, LANE_TOP + 5);
      return;
    }
    drawHand(screen);
    int rowBehindHand = Side.of(hand) == Side.NEAR ? LANE_TOP + 2 : LANE_BOTTOM - 7;
    if (!caption.isEmpty()) {
      screen.centered(Font.SMALL, caption, rowBehindHand);
    } else if (held > 0) {
      int nearestPit = hand == Side.of(hand).store ? hand - 1 : hand;
      label(screen, Integer.toString(held), left(nearestPit), rowBehindHand);
    }
  }

  private void drawPit(Screen screen, int hole) {
    boolean near = Side.of(hole) == Side.NEAR;
    int x = left(hole);
    int y = near ? LANE_BOTTOM : TOP;
    screen.sprite(PIT, x, y);
    for (int i = 0; i < Math.min(beans[hole], SPOTS.length); i++) {
      screen.pixel(x + SPOTS[i][0], y + SPOTS[i][1]);
    }
    if (choosing && hole == hand) {
      screen.invert(x + 1, y + 1, PIT_SIZE - 2, PIT_SIZE - 2);
      screen.sprite(PIT, x, y);
    }
    label(screen, Integer.toString(beans[hole]), x, near ? BOTTOM + 1 : 0);
  }

  private void drawStore(Screen screen, Side side) {
    int x = left(side.store);
    screen.rect(x - 1, TOP, PIT_SIZE + 2, BOTTOM - TOP);
    for (int corner : new int[] {x - 1, x + PIT_SIZE}) {
      screen.clear(corner, TOP, 1, 1);
      screen.clear(corner, BOTTOM - 1, 1, 1);
    }
    label(screen, name(side), x, side == Side.NEAR ? BOTTOM + 1 : 0);
    label(screen, Integer.toString(stored(side)), x, TOP + 2);
    // They pile up in rows of four and three by turns, as far as the number.
    for (int i = 0; i < Math.min(stored(side), 46); i++) {
      int place = i % 7;
      int row = i / 7 * 2 + place / 4;
      screen.pixel(x + (place < 4 ? 2 * place + 1 : 2 * place - 6), BOTTOM - 3 - 2 * row);
    }
  }

  /** Points at a hole, with a light hand for the near player and a dark one for the far. */
  private void drawHand(Screen screen) {
    Sprite up = mover == Side.NEAR ? NEAR_HAND : FAR_HAND;
    int gap = dipped ? 0 : 1;
    if (hand == Side.NEAR.store) {
      screen.sprite(up.rotated(), 63 - gap, LANE_BOTTOM - 10);
    } else if (hand == Side.FAR.store) {
      screen.sprite(up.rotated().mirrored(), 13 + gap, LANE_TOP + 1);
    } else if (Side.of(hand) == Side.NEAR) {
      screen.sprite(up.rotated().rotated().mirrored(), left(hand), LANE_BOTTOM - 9 - gap);
    } else {
      screen.sprite(up, left(hand), LANE_TOP + gap);
    }
  }

  /** Returns whether a pixel is on a pit, on its number or in its half of the lane. */
  static boolean touches(int pit, int x, int y) {
    boolean inRow = y >= Screen.HEIGHT / 2 == (Side.of(pit) == Side.NEAR);
    return inRow && x >= left(pit) && x <= left(pit) + PIT_SIZE;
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
