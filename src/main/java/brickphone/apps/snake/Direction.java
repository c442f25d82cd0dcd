package brickphone.apps.snake;

import brickphone.api.Key;
import org.jspecify.annotations.Nullable;

/** The four ways, in clockwise order. */
enum Direction {
  UP(0, -1),
  RIGHT(1, 0),
  DOWN(0, 1),
  LEFT(-1, 0);

  private static final Direction[] ALL = values();

  final int dx;
  final int dy;

  Direction(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
  }

  /** Returns the way that 2, 4, 6 or 8 points, and null for any other key. */
  static @Nullable Direction of(Key key) {
    for (Direction way : ALL) {
      if (way.dx == key.dx() && way.dy == key.dy()) {
        return way;
      }
    }
    return null;
  }

  Direction clockwise() {
    return ALL[(ordinal() + 1) % ALL.length];
  }

  Direction opposite() {
    return clockwise().clockwise();
  }

  /** Returns where a key steers a snake that is going this way. */
  Direction steered(Key key) {
    boolean sideways = dx != 0;
    return switch (key) {
      case TWO -> UP;
      case FOUR -> LEFT;
      case SIX -> RIGHT;
      case EIGHT -> DOWN;
      case ONE -> sideways ? UP : LEFT;
      case THREE -> sideways ? UP : RIGHT;
      case SEVEN -> sideways ? DOWN : LEFT;
      case NINE -> sideways ? DOWN : RIGHT;
      case HASH, SCROLL_DOWN -> clockwise();
      case STAR, SCROLL_UP -> clockwise().opposite();
      // The other keys ask for a reversal, which is always ignored.
      default -> opposite();
    };
  }
}
