package brickphone.apps.pairs;

import java.util.List;

/** The size of a deal, and the time allowed for it against the clock. */
record Level(int number, int columns, int rows, int seconds) {
  static final List<Level> ALL =
      List.of(
          new Level(1, 2, 2, 15),
          new Level(2, 4, 2, 25),
          new Level(3, 4, 3, 40),
          new Level(4, 6, 3, 65),
          new Level(5, 6, 4, 100),
          new Level(6, 8, 5, 190),
          new Level(7, 10, 6, 330));

  static Level of(int number) {
    return ALL.get(number - 1);
  }

  int cards() {
    return columns * rows;
  }

  int pairScore() {
    return number + 4;
  }

  boolean isLast() {
    return number == ALL.size();
  }

  /** Returns the place one step from another, wrapping round the edges. */
  int step(int place, int dx, int dy) {
    return Math.floorMod(place / columns + dy, rows) * columns + Math.floorMod(place + dx, columns);
  }
}
