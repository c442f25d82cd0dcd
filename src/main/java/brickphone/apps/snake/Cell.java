package brickphone.apps.snake;

/** A place on the board, counted from the top left. */
record Cell(int x, int y) {
  Cell plus(Direction way) {
    return new Cell(x + way.dx, y + way.dy);
  }

  boolean is(Cell other) {
    return x == other.x && y == other.y;
  }

  boolean inLineWith(Cell other) {
    return x == other.x || y == other.y;
  }
}
