package brickphone.apps.shooter;

import brickphone.api.Font;
import brickphone.api.Screen;
import java.util.List;

/** The screens that are mostly words. */
final class Cards {
  private static final int STOP_SPACING = 10;

  private Cards() {}

  /** Names the next level, while the ship moves to its stop on the route. */
  static void level(Screen screen, List<Level> levels, int index, int age) {
    screen.centered(Font.SMALL, "LEVEL " + (index + 1), 4);
    screen.centered(Font.LARGE, levels.get(index).name(), 12);
    int first = (Screen.WIDTH - (levels.size() - 1) * STOP_SPACING) / 2;
    for (int stop = 0; stop < levels.size(); stop++) {
      int x = first + stop * STOP_SPACING;
      screen.rect(x - 2, 39, 5, 5);
      if (stop < index) {
        screen.fill(x - 1, 40, 3, 3);
      }
      if (stop > 0) {
        screen.pixel(x - 6, 41);
        screen.pixel(x - 4, 41);
      }
    }
    int column = first + (index - 1) * STOP_SPACING + Math.min(STOP_SPACING, age / 2);
    screen.sprite(ShipArt.SHIP.frame(age / 2), column - ShipArt.SHIP.width() / 2, 30);
    levels.get(index).scenery().light(screen);
  }

  static void alarm(Screen screen, String boss, int age) {
    screen.clear(18, 17, 48, 17);
    if (age % 10 < 7) {
      screen.centered(Font.BOLD, "Danger!", 18);
    }
    screen.centered(Font.SMALL, boss, 28);
  }

  /** The home planet comes into view, and the ship flies to it under fireworks. */
  static void ending(Screen screen, int age, int bonus) {
    Scenery.drawStars(screen, 14, 2 * Math.min(age, 80));
    SkyArt.HOME.draw(screen, 0, Math.max(62, 100 - age / 2), 19);
    ShipArt.SHIP.draw(screen, age / 2, Math.min(46, age / 2 - 8), 24);
    if (bonus > 0) {
      int burst = age / 10;
      screen.sprite(ShipArt.BLAST.frame(age / 2), 2 + burst * 13 % 30, 15 + burst * 7 % 13);
      screen.clear(0, 40, Screen.WIDTH, 8);
      screen.centered(Font.SMALL, "LIVES BONUS " + bonus, 42);
    }
    screen.clear(0, 0, Screen.WIDTH, 15);
    screen.centered(Font.LARGE, "You win!", 2);
    screen.invert(0, 0, Screen.WIDTH, Screen.HEIGHT);
  }
}
