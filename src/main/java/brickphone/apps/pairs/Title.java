package brickphone.apps.pairs;

import brickphone.api.Font;
import brickphone.api.Screen;

/** The title picture: five cards turn over to spell the name, above a row of matching faces. */
final class Title {
  private static final String NAME = "PAIRS";
  private static final int WIDTH = 15;
  private static final int HEIGHT = 22;

  private Title() {}

  static void draw(Screen screen, int millis) {
    for (int i = 0; i < NAME.length(); i++) {
      card(screen, NAME.substring(i, i + 1), 2 + 16 * i, 4 + i % 2 * 4, millis / 50 - 3 * i - 2);
    }
    for (int i = 0; i < 6; i++) {
      screen.sprite(Faces.ALL.get(i / 2), 8 + 9 * i + 8 * (i / 2), 38);
    }
    screen.invert(0, 35, Screen.WIDTH, 13);
  }

  /** A card shows its back while the turn is below 0, its edge at 0, and then its letter. */
  private static void card(Screen screen, String letter, int left, int top, int turn) {
    int inset = Math.max(0, 6 - 3 * Math.abs(turn));
    int x = left + inset;
    int width = WIDTH - 2 * inset;
    screen.rect(x, top + 1, width, HEIGHT - 2);
    screen.clear(x + 1, top + 1, width - 2, HEIGHT - 2);
    screen.rect(x + 1, top, width - 2, 1);
    screen.rect(x + 1, top + HEIGHT - 1, width - 2, 1);
    if (turn > 1) {
      screen.text(Font.LARGE, letter, left + (WIDTH - Font.LARGE.width(letter)) / 2, top + 6);
    }
    if (turn < 0) {
      screen.dither(x + 2, top + 2, width - 4, HEIGHT - 4, 50);
    }
  }
}
