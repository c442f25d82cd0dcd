package brickphone.apps.snake;

import org.jspecify.annotations.Nullable;

/** A creature two cells wide, worth more the sooner it is caught. */
record Bonus(Cell left, int creature, int countdown) {
  static final int CREATURES = 6;
  static final int STEPS = 20;

  boolean covers(Cell cell) {
    return left.is(cell) || left.plus(Direction.RIGHT).is(cell);
  }

  boolean inLineWith(Cell cell) {
    return left.inLineWith(cell) || left.plus(Direction.RIGHT).inLineWith(cell);
  }

  int worth(int level) {
    return 5 * level + 5 + 2 * countdown;
  }

  /** Returns the bonus one step later, or null once it has gone. */
  @Nullable Bonus aged() {
    return countdown > 1 ? new Bonus(left, creature, countdown - 1) : null;
  }
}
