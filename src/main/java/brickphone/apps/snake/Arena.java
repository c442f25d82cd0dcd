package brickphone.apps.snake;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The two snakes of a duel, their food, and the rules of a step. The players are 0 and 1. */
final class Arena {
  static final int NOBODY = -1;

  private static final int START_LENGTH = 5;
  private static final int CELLS_A_MEAL = 3;

  final Board board;
  private final Body[] snakes;
  private @Nullable Cell food;
  private int stepsSinceMeal;

  /** Sets out a round. */
  Arena(Board board, Placer placer) {
    this.board = board;
    snakes =
        new Body[] {
          new Body(new Cell(1, 2), Direction.RIGHT, START_LENGTH),
          new Body(new Cell(18, 6), Direction.LEFT, START_LENGTH)
        };
    placeFood(placer);
  }

  Arena(Arena original) {
    board = original.board;
    snakes = new Body[] {new Body(original.snakes[0]), new Body(original.snakes[1])};
    food = original.food;
    stepsSinceMeal = original.stepsSinceMeal;
  }

  void placeFood(Placer placer) {
    food = placer.food(cell -> snakes[0].covers(cell) || snakes[1].covers(cell), null);
  }

  /** Returns whether a player crashes, if each goes the way at its index. */
  boolean crashes(int player, Direction[] ways) {
    Body own = snakes[player];
    Body other = snakes[1 - player];
    Cell next = next(player, ways[player]);
    Cell othersNext = next(1 - player, ways[1 - player]);
    boolean swap = next.is(other.head().cell()) && othersNext.is(own.head().cell());
    if (swap || (next.is(othersNext) && !blocks(next))) {
      return own.length() <= other.length();
    }
    return blocks(next);
  }

  /** Moves both snakes, neither of which crashes. Returns who ate the food, or nobody. */
  int move(Direction[] ways) {
    int eater = NOBODY;
    stepsSinceMeal++;
    for (int player = 0; player < 2; player++) {
      boolean eats = reachesFood(player, ways[player]);
      snakes[player].move(next(player, ways[player]), ways[player], eats);
      if (eats) {
        snakes[player].grow(CELLS_A_MEAL);
        eater = player;
        food = null;
        stepsSinceMeal = 0;
      }
    }
    return eater;
  }

  /** Returns the ways that lead to a free cell, straight on first. With none, it is straight on. */
  List<Direction> openWays(int player) {
    Direction ahead = snakes[player].head().way();
    List<Direction> ways = new ArrayList<>(3);
    for (Direction way : List.of(ahead, ahead.clockwise(), ahead.clockwise().opposite())) {
      if (!blocks(next(player, way))) {
        ways.add(way);
      }
    }
    return ways.isEmpty() ? List.of(ahead) : ways;
  }

  Cell next(int player, Direction way) {
    return board.next(snakes[player].head().cell(), way);
  }

  boolean reachesFood(int player, Direction way) {
    return food != null && food.is(next(player, way));
  }

  private boolean blocks(Cell cell) {
    return board.blocks(cell) || snakes[0].blocks(cell) || snakes[1].blocks(cell);
  }

  Body snake(int player) {
    return snakes[player];
  }

  @Nullable Cell food() {
    return food;
  }

  int stepsSinceMeal() {
    return stepsSinceMeal;
  }
}
