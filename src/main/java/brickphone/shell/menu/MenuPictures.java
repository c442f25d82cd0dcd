package brickphone.shell.menu;

import brickphone.api.Font;
import brickphone.api.Screen;
import brickphone.api.Sprite;
import brickphone.shell.messages.MessagesMenu;

/** The main menu's pictures, in rows 23 to 36. Each starts and comes to rest on the same frame. */
final class MenuPictures {
  private static final Sprite HEAD =
      Sprite.of(
          """
          ..#####......
          .#######.....
          ####..###....
          ####.####.#.#
          ##########.#.
          ########.....
          ..#####......
          """);

  private static final Sprite APPLE =
      Sprite.of(
          """
          ....##..
          ...#....
          .##.###.
          ########
          #.######
          #.######
          ########
          .######.
          ..#..#..
          """);

  private static final Sprite QUAVER =
      Sprite.of(
          """
          ....#...
          ....##..
          ....###.
          ....#.##
          ....#..#
          ....#..#
          .####.#.
          #####...
          #####...
          .###....
          """);

  private static final Sprite QUAVERS =
      Sprite.of(
          """
          ....#########
          ....#########
          ....#.......#
          ....#.......#
          ....#.......#
          ....#.......#
          .####....####
          #####...#####
          #####...#####
          .###.....###.
          """);

  private static final int[] WAVE = {0, 1, 2, 3, 3, 3, 2, 1, 0, -1, -2, -3, -3, -3, -2, -1};

  private MenuPictures() {}

  /** A snake slithers towards an apple. */
  static void games(Screen screen, int frame) {
    for (int x = 0; x < 34; x++) {
      int thickness = Math.min(4, 1 + x / 3);
      int sway = WAVE[(x + 2 * frame) % WAVE.length] * Math.min(6, 33 - x) / 6;
      screen.fill(12 + x, 30 + sway - thickness / 2, 1, thickness);
    }
    screen.sprite(HEAD.part(0, 0, frame % 4 < 2 ? HEAD.width() : 9, HEAD.height()), 45, 26);
    screen.sprite(APPLE, 62, 25);
  }

  /** Notes bob up and down. */
  static void tones(Screen screen, int frame) {
    int x = 15;
    for (int i = 0; i < 4; i++) {
      Sprite note = i % 2 == 0 ? QUAVER : QUAVERS;
      screen.sprite(note, x, 25 + Math.round(WAVE[(frame + 5 * i + 4) % WAVE.length] / 1.5f));
      x += note.width() + 4;
    }
  }

  /** An envelope sways along, with lines behind it. */
  static void messages(Screen screen, int frame) {
    int x = 36 + 2 * WAVE[frame % WAVE.length];
    screen.sprite(MessagesMenu.ENVELOPE, x, 24);
    for (int line = 0; line < 3; line++) {
      int length = 10 + WAVE[(2 * frame + 5 * line) % WAVE.length];
      screen.fill(x - 3 - length, 26 + 4 * line, length, 1);
    }
  }

  /** Four keys go down in turn. */
  static void calculator(Screen screen, int frame) {
    for (int key = 0; key < 4; key++) {
      int x = 15 + 14 * key;
      int drop = (frame + 15) % 16 / 3 == key ? 2 : 0;
      screen.rect(x, 23 + drop, 11, 11);
      screen.fill(x, 34, 11, 2);
      screen.text(Font.THIN, "+=×÷".substring(key, key + 1), x + 3, 25 + drop);
    }
  }

  /** Three sliders move. */
  static void settings(Screen screen, int frame) {
    for (int slider = 0; slider < 3; slider++) {
      int y = 23 + 5 * slider;
      int knob = 39 + 5 * WAVE[(frame + 6 * slider + 10) % WAVE.length];
      screen.fill(20, y + 1, knob - 21, 2);
      screen.fill(knob, y, 5, 4);
      screen.clear(knob + 1, y + 1, 3, 2);
      for (int x = 63; x > knob + 5; x -= 2) {
        screen.fill(x, y + 1, 1, 2);
      }
    }
  }
}
