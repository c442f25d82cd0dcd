package brickphone.apps.bantumi;

/** A position, and the rules that lead to the next. Immutable. */
final class Board {
  static final int HOLES = 14;
  static final Watcher UNWATCHED = (deed, hole, change) -> {};

  /** Why beans move. */
  enum Deed {
    SOW,
    CAPTURE,
    GATHER
  }

  /** Hears of each handful that is taken from a hole (a negative change) or put into one. */
  interface Watcher {
    void saw(Deed deed, int hole, int change);
  }

  private final int[] beans;
  private final Side turn;

  Board(Side turn, int... beans) {
    this.turn = turn;
    this.beans = beans;
  }

  static Board opening(Side first) {
    return new Board(first, 4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0);
  }

  Side turn() {
    return turn;
  }

  int beans(int hole) {
    return beans[hole];
  }

  /** Returns how many more beans a side has stored than the other. */
  int lead(Side side) {
    return beans[side.store] - beans[side.other().store];
  }

  boolean isOver() {
    return hasEmptyRow(beans);
  }

  /** Returns the position once the player in turn has sown one of their pits that has beans. */
  Board after(int pit, Watcher watcher) {
    int[] next = beans.clone();
    int hole = pit;
    for (int held = take(next, pit, Deed.SOW, watcher); held > 0; held--) {
      do {
        hole = (hole + 1) % HOLES;
      } while (hole == turn.other().store);
      put(next, hole, 1, Deed.SOW, watcher);
    }
    if (Side.of(hole) == turn && hole != turn.store && next[hole] == 1) {
      int captured = take(next, hole, Deed.CAPTURE, watcher);
      captured += take(next, 2 * Side.PITS - hole, Deed.CAPTURE, watcher);
      put(next, turn.store, captured, Deed.CAPTURE, watcher);
    }
    if (hasEmptyRow(next)) {
      gather(next, Side.NEAR, watcher);
      gather(next, Side.FAR, watcher);
    }
    return new Board(hole == turn.store ? turn : turn.other(), next);
  }

  private static void gather(int[] beans, Side side, Watcher watcher) {
    int held = 0;
    for (int pit = side.firstPit; pit < side.store; pit++) {
      held += take(beans, pit, Deed.GATHER, watcher);
    }
    put(beans, side.store, held, Deed.GATHER, watcher);
  }

  private static int take(int[] beans, int hole, Deed deed, Watcher watcher) {
    int all = beans[hole];
    put(beans, hole, -all, deed, watcher);
    return all;
  }

  private static void put(int[] beans, int hole, int change, Deed deed, Watcher watcher) {
    if (change != 0) {
      beans[hole] += change;
      watcher.saw(deed, hole, change);
    }
  }

  private static boolean hasEmptyRow(int[] beans) {
    return isEmpty(beans, Side.NEAR) || isEmpty(beans, Side.FAR);
  }

  private static boolean isEmpty(int[] beans, Side side) {
    for (int pit = side.firstPit; pit < side.store; pit++) {
      if (beans[pit] > 0) {
        return false;
      }
    }
    return true;
  }
}
