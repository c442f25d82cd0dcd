package brickphone.apps.shooter;

import brickphone.api.Screen;

/** A rectangle of pixels. */
record Box(int x, int y, int width, int height) {
  /** The screen below the status row. */
  static final Box FIELD = new Box(0, 7, Screen.WIDTH, Screen.HEIGHT - 7);

  static Box around(int column, int row, int width, int height) {
    return new Box(column - width / 2, row - height / 2, width, height);
  }

  /** Returns the first column past the box. */
  int right() {
    return x + width;
  }

  /** Returns the first row below the box. */
  int bottom() {
    return y + height;
  }

  int middle() {
    return y + height / 2;
  }
}
