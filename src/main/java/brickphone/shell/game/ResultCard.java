package brickphone.shell.game;

import brickphone.api.Font;
import brickphone.api.Screen;
import brickphone.core.Frame;

/** The picture that ends a game, on the phone and in a GIF. */
public final class ResultCard {
  private ResultCard() {}

  /** Returns the result with no label for Navi, as a GIF ends. */
  public static Frame of(int score, boolean rewound) {
    return Frame.drawn(
        screen -> draw(screen, rewound ? "Rewound: no record" : "Your score", score));
  }

  static void draw(Screen screen, String caption, int score) {
    screen.centered(Font.LARGE, "Game over!", 1);
    screen.centered(
        screen.textWidth(Font.THIN, caption) > Screen.WIDTH - 4 ? Font.SMALL : Font.THIN,
        caption,
        16);
    screen.centered(Font.LARGE, Integer.toString(score), 26);
  }
}
