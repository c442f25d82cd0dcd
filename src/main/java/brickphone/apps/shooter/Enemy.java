package brickphone.apps.shooter;

import static brickphone.apps.shooter.Shooter.SECOND;

import brickphone.api.Screen;
import brickphone.apps.shooter.EnemyType.Gun;
import brickphone.apps.shooter.EnemyType.Motion;

/** One enemy, moving and firing as its kind does. */
final class Enemy extends Foe {
  private static final int STOP_COLUMN = 73;
  private static final int FUSE_COLUMN = 66;
  private static final int BURST_COLUMN = 56;
  private static final int TRIGGER_RANGE = 29;
  private static final int TREMBLE_TICKS = 10;
  private static final int[][] RING = {{-1, 0}, {-2, -1}, {-2, 1}, {0, -1}, {0, 1}, {1, 0}};

  private final EnemyType kind;

  /** Its column on the level's map, if it is tied to the scenery. */
  private final int anchor;

  /** Ticks since it stopped, or since the ship set it off. */
  private int waited;

  private int reload;

  Enemy(EnemyType kind, int column, int row, Battle battle) {
    super(kind.art, column, row, kind.health);
    this.kind = kind;
    anchor = Terrain.nextTileCentre(battle.scroll() + column);
    reload = SECOND / 4 + battle.random(SECOND / 2);
    dx = -kind.speed;
    if (kind.motion == Motion.ZIGZAG) {
      dy = row < Box.FIELD.middle() ? PIXEL / 2 : -PIXEL / 2;
    } else if (isAnchored()) {
      Box gap = battle.gap(anchor - battle.scroll(), 1);
      int top = kind.motion == Motion.FALL ? gap.y() : gap.bottom() - art.height();
      place(anchor - battle.scroll(), top + art.height() / 2);
      dx = 0;
    }
  }

  private boolean isAnchored() {
    return kind.motion == Motion.STAND || kind.motion == Motion.RISE || kind.motion == Motion.FALL;
  }

  @Override
  void tick(Battle battle) {
    steer(battle);
    move();
    if (isAnchored()) {
      x = (anchor - battle.scroll()) * PIXEL;
    } else if (kind.motion != Motion.TUMBLE) {
      avoid(battle);
    }
    if (kind.gun == Gun.BURST) {
      burst(battle);
    } else if (kind.gun != Gun.NONE && column() < Screen.WIDTH && --reload <= 0) {
      fire(battle);
    }
  }

  private void steer(Battle battle) {
    Ship ship = battle.ship;
    int lead = column() - ship.column();
    switch (kind.motion) {
      case STRAIGHT, TUMBLE, STAND -> {}
      case WAVE -> dy = Math.abs(age % 48 - 24) - 12;
      case ZIGZAG -> {
        int misfit = misfit(battle.gap(left() - 8, art.width() + 8));
        dy = misfit == 0 ? dy : Integer.signum(misfit) * PIXEL / 2;
      }
      case CHASE -> dy = lead > Bullet.SAFE_RANGE ? Integer.signum(ship.row() - row()) * 6 : 0;
      case HOVER -> dx = column() <= STOP_COLUMN && ++waited < 5 * SECOND ? 0 : -kind.speed;
      case LUNGE -> {
        if (column() <= STOP_COLUMN && ++waited <= TREMBLE_TICKS) {
          dx = 0;
        } else if (waited == TREMBLE_TICKS + 1) {
          head(-Math.max(Bullet.SAFE_RANGE, lead), ship.row() - row(), kind.speed);
        }
      }
      case RISE, FALL -> {
        boolean near = lead < TRIGGER_RANGE && lead > Bullet.SAFE_RANGE && column() < STOP_COLUMN;
        if ((near || waited > 0) && ++waited > TREMBLE_TICKS) {
          dy = kind.motion == Motion.RISE ? -kind.speed : kind.speed;
          if (battle.isSolid(column(), row())) {
            die(battle);
          }
        }
      }
    }
  }

  private void fire(Battle battle) {
    reload = 3 * SECOND / 2 + battle.random(SECOND);
    Ship ship = battle.ship;
    if (left() > ship.column()) {
      int rise = kind.gun == Gun.AIMED ? ship.row() - row() : 0;
      battle.shoot(left(), row(), ship.column() - left(), rise);
    }
  }

  private void burst(Battle battle) {
    if (column() <= BURST_COLUMN) {
      for (int[] way : RING) {
        battle.shoot(column(), row(), way[0], way[1]);
      }
      die(battle);
    }
  }

  @Override
  void die(Battle battle) {
    gone = true;
    health = 0;
    battle.add(new Blast(ShipArt.BLAST, column(), row()));
    if (kind == EnemyType.ROCK && column() - battle.ship.column() > Bullet.SAFE_RANGE) {
      for (int way = -1; way <= 1; way += 2) {
        Enemy pebble = new Enemy(EnemyType.PEBBLE, column(), row() + 3 * way, battle);
        pebble.dy = way * (3 + battle.random(4));
        battle.foes.add(pebble);
      }
    }
  }

  @Override
  void draw(Screen screen) {
    boolean trembles =
        kind.gun == Gun.BURST
            ? column() < FUSE_COLUMN
            : kind.motion != Motion.HOVER && waited > 0 && waited <= TREMBLE_TICKS;
    int left = left() + (trembles ? age % 2 : 0);
    if (isAnchored() && dy == 0) {
      screen.sprite(art.frame(frame()), left, top()); // A rim would cut it off from its footing.
    } else {
      art.draw(screen, frame(), left, top());
    }
  }
}
