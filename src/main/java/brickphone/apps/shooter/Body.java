package brickphone.apps.shooter;

import brickphone.api.Screen;

/** An actor with a picture and a place, which is that of its centre. */
abstract class Body extends Actor {
  /** Places and speeds are in sixteenths of a pixel, so that a speed of 16 is a pixel a tick. */
  static final int PIXEL = 16;

  final Art art;
  int x;
  int y;
  int dx;
  int dy;

  Body(Art art, int column, int row) {
    this.art = art;
    place(column, row);
  }

  final void place(int column, int row) {
    x = column * PIXEL + PIXEL / 2;
    y = row * PIXEL + PIXEL / 2;
  }

  final int column() {
    return Math.floorDiv(x, PIXEL);
  }

  final int row() {
    return Math.floorDiv(y, PIXEL);
  }

  final int left() {
    return column() - art.width() / 2;
  }

  final int top() {
    return row() - art.height() / 2;
  }

  final boolean touches(Box box) {
    return art.touches(left(), top(), box);
  }

  /** Takes one step, and is gone once it has left the field for good. */
  final void move() {
    x += dx;
    y += dy;
    gone |=
        left() + art.width() < 0
            || (left() > Screen.WIDTH && dx > 0)
            || top() + art.height() < Box.FIELD.y()
            || top() > Screen.HEIGHT;
  }

  /** Sets a course along a direction of any length. */
  final void head(int across, int down, int speed) {
    int length = Math.max(1, (int) Math.sqrt(across * across + down * down));
    dx = across * speed / length;
    dy = down * speed / length;
  }

  /** Returns how many rows it must move to lie within a gap: up is negative. */
  final int misfit(Box gap) {
    return Math.max(0, gap.y() - top()) - Math.max(0, top() + art.height() - gap.bottom());
  }

  /** Edges away from the ground and the roof, looking a little ahead. */
  final void avoid(Battle battle) {
    y += PIXEL * Integer.signum(misfit(battle.gap(left() - 8, art.width() + 8)));
  }

  int frame() {
    return age / 5;
  }

  @Override
  void draw(Screen screen) {
    art.draw(screen, frame(), left(), top());
  }
}
