package brickphone.apps.bantumi;

import brickphone.api.Font;
import brickphone.api.Screen;
import brickphone.api.Sprite;

/** The title picture: beans hop from bowl to bowl, under a woven band. */
final class Title {
  private static final Sprite BOWL =
      Sprite.of(
          """
          ########################
          #......................#
          ########################
          .###.###.###.###.###.##.
          .##.#.#.#.#.#.#.#.#.#.#.
          ..###.###.###.###.###.#.
          ...##################...
          .....##############.....
          ........########........
          ......############......
          """);

  private static final Sprite BEAN =
      Sprite.of(
          """
          .###.
          #.###
          #####
          .###.
          """);

  private static final int HOP_MILLIS = 600;

  private Title() {}

  static void draw(Screen screen, int millis) {
    screen.centered(Font.LARGE, "BANTUMI", 3);
    screen.invert(0, 0, Screen.WIDTH, 15);
    for (int x = 0; x < Screen.WIDTH; x += 6) {
      screen.fill(x + 1, 15, 4, 1);
      screen.fill(x + 2, 16, 2, 1);
    }
    int along = millis % HOP_MILLIS * 28 / HOP_MILLIS;
    for (int left = 2; left < Screen.WIDTH; left += 28) {
      screen.sprite(BOWL, left, 37);
      for (int bean = 0; bean < 3; bean++) {
        screen.sprite(BEAN, left + 3 + 6 * bean, 33);
      }
      if (left < 58) {
        screen.sprite(BEAN, left + 9 + along, 29 - along * (28 - along) / 20);
      }
    }
  }
}
