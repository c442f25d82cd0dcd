package brickphone.apps.snake;

import brickphone.api.Option;
import java.time.Duration;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** What sets one Snake apart from another. */
final class Rules {
  /** What happens when the snake bites itself. */
  enum Bite {
    CRASH,
    START_AGAIN,
    SHRINK
  }

  static final Option LEVEL = Option.level(9, 5).withHelp("Higher is faster");

  private static final int[] LEVEL_MILLIS = {656, 480, 376, 296, 224, 176, 136, 104, 88};

  final Board board;
  final Cell tail;
  final int length;

  /** Nanoseconds a step, for a score. */
  IntToLongFunction pace = score -> 0;

  int foodPoints = 1;
  Duration secondTry = Duration.ZERO;
  boolean hasBonuses;
  boolean waitsForKey;
  Bite bite = Bite.CRASH;
  @Nullable Cell firstFood;

  /** The snake starts in a row, heading right. */
  Rules(Board board, Cell tail, int length) {
    this.board = board;
    this.tail = tail;
    this.length = length;
  }

  Rules atLevel(int level) {
    foodPoints = level;
    return stepEvery(stepMillis(level));
  }

  static int stepMillis(int level) {
    return LEVEL_MILLIS[level - 1];
  }

  Rules stepEvery(int millis) {
    return paced(score -> millis * 1_000_000L);
  }

  Rules paced(IntToLongFunction nanosForScore) {
    pace = nanosForScore;
    return this;
  }

  /** A blocked snake stands for this long, so that a late turn can save it. */
  Rules secondTryAfter(int millis) {
    secondTry = Duration.ofMillis(millis);
    return this;
  }

  Rules withBonuses() {
    hasBonuses = true;
    return this;
  }

  /** Only the head is there until 2, 4, 6 or 8 sets it off. Then it grows to its length. */
  Rules waitingForKey() {
    waitsForKey = true;
    return this;
  }

  Rules onBite(Bite outcome) {
    bite = outcome;
    return this;
  }

  Rules firstFoodAt(int x, int y) {
    firstFood = new Cell(x, y);
    return this;
  }
}
