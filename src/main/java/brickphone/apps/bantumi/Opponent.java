package brickphone.apps.bantumi;

import java.util.function.IntUnaryOperator;

/** The phone as a player: minimax with alpha-beta pruning, in which each sowing is one ply. */
final class Opponent {
  static final int LEVELS = 5;

  private static final int[] PLIES = {1, 3, 5, 7, 8};
  private static final int BEYOND_ANY_LEAD = 100;

  private final int plies;
  private final IntUnaryOperator random;

  Opponent(int level, IntUnaryOperator random) {
    this.plies = PLIES[level - 1];
    this.random = random;
  }

  /** Returns the pit to sow. Chance settles ties, so that games differ. */
  int choose(Board board) {
    int start = random.applyAsInt(Side.PITS);
    int choice = -1;
    int best = -BEYOND_ANY_LEAD;
    for (int i = 0; i < Side.PITS; i++) {
      int pit = board.turn().firstPit + (start + i) % Side.PITS;
      if (board.beans(pit) > 0) {
        int lead = leadAfter(board, pit, plies, best, BEYOND_ANY_LEAD);
        if (lead > best) {
          best = lead;
          choice = pit;
        }
      }
    }
    return choice;
  }

  private static int leadAfter(Board board, int pit, int plies, int floor, int ceiling) {
    Board next = board.after(pit, Board.UNWATCHED);
    return next.turn() == board.turn()
        ? bestLead(next, plies - 1, floor, ceiling)
        : -bestLead(next, plies - 1, -ceiling, -floor);
  }

  private static int bestLead(Board board, int plies, int floor, int ceiling) {
    Side side = board.turn();
    if (plies == 0 || board.isOver()) {
      return board.lead(side);
    }
    int best = floor;
    // Pits near the store tend to be the best, and trying them first prunes the most.
    for (int pit = side.store - 1; pit >= side.firstPit && best < ceiling; pit--) {
      if (board.beans(pit) > 0) {
        best = Math.max(best, leadAfter(board, pit, plies, best, ceiling));
      }
    }
    return best;
  }
}
