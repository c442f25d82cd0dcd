package brickphone.apps.snake;

import brickphone.api.Sprite;

/** One picture, turned each of the four ways. */
record Facing(Sprite up, Sprite right, Sprite down, Sprite left) {
  /** Left is mirrored rather than turned, so that the snake is never on its back. */
  static Facing of(Sprite right) {
    return new Facing(right.mirrored().rotated(), right, right.rotated(), right.mirrored());
  }

  Sprite to(Direction way) {
    return switch (way) {
      case UP -> up;
      case RIGHT -> right;
      case DOWN -> down;
      case LEFT -> left;
    };
  }
}
