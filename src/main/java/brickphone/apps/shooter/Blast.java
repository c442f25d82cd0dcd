package brickphone.apps.shooter;

import brickphone.api.Screen;

/** A picture that plays its frames once. */
final class Blast extends Body {
  Blast(Art art, int column, int row) {
    super(art, column, row);
  }

  @Override
  void tick(Battle battle) {
    gone = frame() >= art.length();
  }

  @Override
  int frame() {
    return age / 2;
  }

  @Override
  void draw(Screen screen) {
    screen.sprite(art.frame(frame()), left(), top());
  }
}
