package brickphone.apps.shooter;

import brickphone.api.Screen;

/** A ring of fragments that flies out from a large explosion. */
final class Debris extends Actor {
  private static final int[] SINES = {0, 4, 7, 8, 7, 4, 0, -4, -7, -8, -7, -4};

  private final int column;
  private final int row;

  Debris(int column, int row) {
    this.column = column;
    this.row = row;
  }

  @Override
  void tick(Battle battle) {
    gone = age >= 16;
  }

  @Override
  void draw(Screen screen) {
    int size = age < 10 ? 2 : 1;
    for (int i = 0; i < SINES.length; i++) {
      int reach = (age + 2) * (2 + i % 2);
      int across = SINES[(i + 3) % SINES.length];
      screen.fill(column + across * reach / 16, row + SINES[i] * reach / 16, size, size);
    }
  }
}
