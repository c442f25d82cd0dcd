package brickphone.apps.shooter;

import brickphone.api.Screen;

/** A boss's ray: a dotted line gives warning, and then the row burns. */
final class Laser extends Actor {
  static final int WARNING_TICKS = 20;
  static final int TICKS = WARNING_TICKS + 12;

  private final Boss boss;
  private final Box box;

  Laser(Boss boss, int row) {
    this.boss = boss;
    this.box = new Box(0, row - 1, boss.left(), 3);
  }

  @Override
  void tick(Battle battle) {
    gone = age >= TICKS || boss.health <= 0;
    if (!gone && age >= WARNING_TICKS) {
      if (age == WARNING_TICKS) {
        battle.sounds.play(Sounds.LASER);
      }
      Box hull = battle.ship.hull();
      if (hull.x() < box.right() && hull.y() < box.bottom() && hull.bottom() > box.y()) {
        battle.ship.hit(battle);
      }
    }
  }

  @Override
  void draw(Screen screen) {
    if (age >= WARNING_TICKS) {
      screen.fill(box.x(), box.y(), box.width(), box.height());
    } else {
      // The dots stand still, since the LCD's slow pixels would blur moving ones away.
      for (int x = box.right() - 1; x >= 0; x -= 2) {
        screen.pixel(x, box.middle());
      }
    }
  }
}
