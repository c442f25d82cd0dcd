package brickphone.apps.snake;

import brickphone.api.Font;
import brickphone.api.Screen;
import brickphone.api.Sprite;

/** The title pictures of the Snakes, each as a function of the time in milliseconds. */
final class Titles {
  /** Each pixel is one cell of the first Snake's board. */
  private static final Sprite BLOCK_LETTERS =
      Sprite.of(
          """
          ###.###.###.#.#.###
          #...#.#.#.#.#.#.#..
          ###.#.#.###.##..##.
          ..#.#.#.#.#.#.#.#..
          ###.#.#.#.#.#.#.###
          """);

  private static final Sprite HEAD =
      Sprite.of(
          """
          ....######......
          ..##########....
          .######...###...
          #######.#.#####.
          #######...####.#
          ################
          ################
          #######.#######.
          ########........
          .#############..
          ...#########....
          """);

  private static final Sprite HOLLOW_HEAD =
      Sprite.of(
          """
          ......######....
          ....##......##..
          ...#..........#.
          .##....##......#
          #......##......#
          #..............#
          #..............#
          .#######.......#
          ........#......#
          ..######......#.
          ....#########...
          """);

  private static final Sprite HEAD_FROM_ABOVE =
      Sprite.of(
          """
          ...#.#...
          ....#....
          ....#....
          ...###...
          ..#####..
          .#######.
          ##.###.##
          ##.###.##
          #########
          #########
          .#######.
          """);

  private static final Sprite TONGUE =
      Sprite.of(
          """
          .......#
          #######.
          .......#
          """);

  private static final Sprite APPLE =
      Sprite.of(
          """
          .....##..
          ....#....
          .###.###.
          #########
          #.#######
          #.#######
          #########
          .#######.
          ..##.##..
          """);

  private Titles() {}

  /** The name in the snake's own blocks, and a snake that winds along under it. */
  static void one(Screen screen, int millis) {
    screen.rect(0, 0, Screen.WIDTH, Screen.HEIGHT);
    for (int y = 0; y < BLOCK_LETTERS.height(); y++) {
      for (int x = 0; x < BLOCK_LETTERS.width(); x++) {
        if (BLOCK_LETTERS.isDark(x, y)) {
          screen.fill(4 + 4 * x, 5 + 4 * y, BLOCK_LETTERS.isDark(x + 1, y) ? 4 : 3, 3);
          screen.fill(4 + 4 * x, 5 + 4 * y, 3, BLOCK_LETTERS.isDark(x, y + 1) ? 4 : 3);
        }
      }
    }
    int head = Math.min(25, 12 + millis / 120);
    int x = 4;
    int y = 39;
    for (int step = 0; step < head; step++) {
      char way = "rrrruurrrddrrruurrrddrrrr".charAt(step);
      for (int pixel = 0; pixel < 4; pixel++) {
        x += way == 'r' ? 1 : 0;
        y += way == 'u' ? -1 : way == 'd' ? 1 : 0;
        if (step >= head - 14) {
          screen.fill(x, y, 3, 3);
        }
      }
    }
    screen.fill(77, 40, 3, 1);
    screen.fill(78, 39, 1, 3);
  }

  /** A fat snake slithers up to an apple. */
  static void two(Screen screen, int millis) {
    screen.centered(Font.LARGE, "SNAKE II", 3);
    screen.invert(0, 0, Screen.WIDTH, 16);
    int neck = Math.min(49, 26 + millis / 60);
    for (int behind = 0; behind < 60; behind++) {
      disc(screen, neck - behind, path(neck - behind), Math.min(3.6, (62 - behind) / 7.0));
    }
    for (int behind = 4; behind < 42; behind += 5) {
      screen.clear(neck - behind - 1, path(neck - behind), 3, 1);
      screen.clear(neck - behind, path(neck - behind) - 1, 1, 3);
    }
    screen.sprite(HEAD, neck, path(neck) - 6);
    if (millis / 200 % 2 == 0) {
      screen.sprite(TONGUE, neck + 14, path(neck) + 1);
    }
    screen.sprite(APPLE, 73, 27);
  }

  private static int path(int x) {
    return 32 + (int) Math.round(7 * StrictMath.sin((x - 18) / 5.0));
  }

  private static void disc(Screen screen, int x, int y, double radius) {
    for (int row = (int) -radius; row <= radius; row++) {
      int half = (int) Math.sqrt(radius * radius - row * row);
      screen.fill(x - half, y + row, 2 * half + 1, 1);
    }
  }

  /** A solid snake and a hollow one close in on one apple. */
  static void duel(Screen screen, int millis) {
    int neck = Math.min(19, 2 + millis / 80);
    int headTop = path(neck) - 6;
    for (int x = neck; x >= -3; x--) {
      disc(screen, x, path(x), 3.6);
    }
    screen.sprite(HEAD, neck, headTop);
    for (int x = neck - 4; x >= -3; x -= 6) {
      screen.circle(Screen.WIDTH - 1 - x, (path(x) + path(neck)) / 2, 3);
    }
    screen.sprite(HOLLOW_HEAD, Screen.WIDTH - neck - HEAD.width(), headTop);
    screen.sprite(APPLE, 38, 28);
    screen.centered(Font.LARGE, "Snake Duel", 3);
    screen.invert(0, 0, Screen.WIDTH, 16);
  }

  /** One snake for each mode races up the screen. */
  static void extra(Screen screen, int millis) {
    for (int lane = 0; lane < 5; lane++) {
      int neck = Math.max(27 + lane * 3 % 5, 42 - millis / (60 + lane * 37 % 50));
      int x = 0;
      for (int y = Screen.HEIGHT; y >= neck; y--) {
        x = 9 + 16 * lane + (int) Math.round(2.5 * StrictMath.sin(y / 2.5 + millis / 130.0 + lane));
        screen.fill(x - 3, y, 7, 1);
        screen.clear(x - 1, y, (y - neck) % 3 == 1 ? 3 : 0, 1);
      }
      screen.sprite(HEAD_FROM_ABOVE, x - 4, neck - 11);
    }
    screen.text(Font.LARGE, "Snake", 3, 3);
    screen.text(Font.BOLD, "Extra", 50, 5);
    screen.invert(47, 2, 35, 13);
    screen.invert(0, 0, Screen.WIDTH, Screen.HEIGHT);
  }
}
