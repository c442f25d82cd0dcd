package brickphone.apps.snake;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Chooses where meals appear, draw for draw as the real phone does. */
final class Placer {
  private static final int MODULUS = 65521;
  private static final int STUCK_STATE = 45988;
  private static final int TRIES = 100;

  private final Board board;
  private int state;

  Placer(Board board, long seed) {
    this.board = board;
    this.state = seed % MODULUS == STUCK_STATE ? 1 : (int) (seed % MODULUS);
  }

  /** Returns a place for food, or null where no cell is free. */
  @Nullable Cell food(Predicate<Cell> snakes, @Nullable Bonus bonus) {
    for (int i = 0; i < TRIES; i++) {
      Cell cell = new Cell(draw(board.width()), draw(board.height()));
      if (isFree(cell, snakes) && (bonus == null || !bonus.inLineWith(cell))) {
        return cell;
      }
    }
    for (int i = 0; i < board.width() * board.height(); i++) {
      Cell cell = new Cell(i % board.width(), i / board.width());
      if (isFree(cell, snakes)) {
        return cell;
      }
    }
    return null;
  }

  /** Returns a new bonus, or null where no place was found. */
  @Nullable Bonus bonus(Predicate<Cell> snakes, Cell food) {
    draw(1); // The phone throws this one away.
    Cell place = null;
    for (int i = 0; i < TRIES && place == null; i++) {
      Cell left = new Cell(draw(board.width() - 1), draw(board.height()));
      Cell right = left.plus(Direction.RIGHT);
      boolean apart = !left.inLineWith(food) && !right.inLineWith(food);
      place = apart && isFree(left, snakes) && isFree(right, snakes) ? left : null;
    }
    int creature = draw(Bonus.CREATURES);
    return place == null ? null : new Bonus(place, creature, Bonus.STEPS);
  }

  private boolean isFree(Cell cell, Predicate<Cell> snakes) {
    return !board.blocks(cell) && !snakes.test(cell);
  }

  private int draw(int bound) {
    state = (state * 25183 + 13859) % MODULUS;
    return state % bound;
  }
}
