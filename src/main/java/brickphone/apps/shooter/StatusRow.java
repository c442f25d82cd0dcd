package brickphone.apps.shooter;

import brickphone.api.Font;
import brickphone.api.Screen;
import org.jspecify.annotations.Nullable;

/** The top row: lives, the special and its charges, the boss's health, and the score. */
final class StatusRow {
  private static final int SPECIAL_X = 32;
  private static final int BAR_X = 43;
  private static final int BAR_LENGTH = 17;

  private StatusRow() {}

  static void draw(Screen screen, Pilot pilot, @Nullable Boss boss) {
    screen.clear(0, 0, Screen.WIDTH, Box.FIELD.y());
    for (int life = 0; life < pilot.lives; life++) {
      screen.sprite(PowerUp.LIFE.icon(), 1 + life * 6, 1);
    }
    screen.sprite(pilot.special.icon(), SPECIAL_X, 1);
    screen.text(Font.SMALL, Integer.toString(pilot.charges), SPECIAL_X + 6, 1);
    if (boss != null && !boss.gone) {
      int full = boss.plan.health();
      screen.rect(BAR_X, 1, BAR_LENGTH + 2, 5);
      screen.fill(BAR_X + 1, 2, (boss.health * BAR_LENGTH + full - 1) / full, 3);
    }
    String score = Integer.toString(pilot.score());
    String digits = "0".repeat(Math.max(0, 5 - score.length())) + score;
    screen.text(Font.SMALL, digits, Screen.WIDTH - 1 - Font.SMALL.width(digits), 1);
  }
}
