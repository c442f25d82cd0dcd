package brickphone.apps.snake;

import brickphone.api.Sprite;

/** The ground: a picture whose dark pixels are walls, and whether its edges wrap round or kill. */
record Board(Sprite walls, boolean wraps) {
  static Board fenced(int width, int height) {
    return new Board(bare(width, height), false);
  }

  static Board endless(int width, int height) {
    return new Board(bare(width, height), true);
  }

  private static Sprite bare(int width, int height) {
    return Sprite.of((".".repeat(width) + "\n").repeat(height));
  }

  int width() {
    return walls.width();
  }

  int height() {
    return walls.height();
  }

  Cell next(Cell from, Direction way) {
    Cell to = from.plus(way);
    return wraps ? new Cell(Math.floorMod(to.x(), width()), Math.floorMod(to.y(), height())) : to;
  }

  boolean blocks(Cell cell) {
    boolean inside = cell.x() >= 0 && cell.x() < width() && cell.y() >= 0 && cell.y() < height();
    return !inside || walls.isDark(cell.x(), cell.y());
  }
}
