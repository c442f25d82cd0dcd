package brickphone.apps.bantumi;

import brickphone.api.Screen;
import brickphone.apps.bantumi.Board.Deed;
import java.util.Arrays;

/** The board as the players see it, which trails the real one while a move is acted out. */
final class BoardView {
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
        BoardArt.pit(screen, pit, beans[pit], choosing && pit == hand);
      }
      BoardArt.store(screen, side, stored(side), name(side));
    }
    if (over) {
      BoardArt.result(screen, caption);
      return;
    }
    BoardArt.hand(screen, mover, hand, dipped);
    if (!caption.isEmpty()) {
      BoardArt.caption(screen, caption, hand);
    } else if (held > 0) {
      BoardArt.handful(screen, held, hand);
    }
  }
}
