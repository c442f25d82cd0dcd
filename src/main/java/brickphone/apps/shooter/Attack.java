package brickphone.apps.shooter;

import brickphone.api.Screen;

/** One move of a boss. It follows a warning, and lasts a set number of ticks. */
enum Attack {
  /** Four shots straight ahead, on the move. */
  STRAFE(32),
  /** Three shots at the ship. */
  SNIPE(30),
  /** Three ways at once, twice. */
  FAN(30),
  /** Five ways at once. */
  SPREAD(16),
  /** A column of bullets with one gap. */
  CURTAIN(44),
  /** A ray straight ahead. */
  LASER(Laser.TICKS),
  /** Two rays, with room between them. */
  TWIN_LASER(Laser.TICKS),
  /** Three of its brood. */
  SUMMON(36),
  /** A charge across the field, and back. */
  RAM(2 * Attack.RAM_TICKS);

  private static final int RAM_TICKS = 30;
  private static final int GAP = 8;

  final int ticks;

  Attack(int ticks) {
    this.ticks = ticks;
  }

  /** Plays one tick of the move, counted from 0. */
  void play(int tick, Boss boss, Battle battle) {
    int column = boss.left();
    int row = boss.row();
    Ship ship = battle.ship;
    switch (this) {
      case STRAFE -> {
        boss.patrol(battle);
        if (tick % 10 == 0) {
          battle.shoot(column, row, -1, 0);
        }
      }
      case SNIPE -> {
        if (tick % 12 == 0) {
          battle.shoot(column, row, ship.column() - column, ship.row() - row);
        }
      }
      case FAN -> {
        if (tick % 20 == 0) {
          fan(1, column, row, battle);
        }
      }
      case SPREAD -> {
        if (tick == 0) {
          fan(2, column, row, battle);
        }
      }
      case CURTAIN -> {
        if (tick == 0 && column - ship.column() > Bullet.SAFE_RANGE) {
          curtain(column, battle);
        }
      }
      case LASER -> {
        if (tick == 0) {
          battle.add(new Laser(boss, row));
        }
      }
      case TWIN_LASER -> {
        if (tick == 0) {
          battle.add(new Laser(boss, row - 7));
          battle.add(new Laser(boss, row + 7));
        }
      }
      case SUMMON -> {
        boss.patrol(battle);
        if (tick % 14 == 0 && column - ship.column() > Bullet.SAFE_RANGE) {
          battle.foes.add(new Enemy(boss.plan.brood(), column, row, battle));
        }
      }
      case RAM -> boss.x += (tick < RAM_TICKS ? -2 : 2) * Body.PIXEL;
    }
  }

  private static void fan(int eachSide, int column, int row, Battle battle) {
    for (int way = -eachSide; way <= eachSide; way++) {
      battle.shoot(column, row, -3, way);
    }
  }

  /** The gap is always within the ship's reach. */
  private static void curtain(int column, Battle battle) {
    Box open = battle.gap(0, Screen.WIDTH);
    int reach = (column - battle.ship.column()) / 3;
    int wish = battle.ship.row() - reach + battle.random(2 * reach + 1);
    int gap = Math.max(open.y() + GAP / 2, Math.min(open.bottom() - 1 - GAP / 2, wish));
    for (int offset = GAP; offset < open.height(); offset += 5) {
      for (int row : new int[] {gap - offset, gap + offset}) {
        if (row >= open.y() && row < open.bottom()) {
          battle.shoot(column, row, -1, 0);
        }
      }
    }
  }
}
