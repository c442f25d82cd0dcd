package brickphone.apps.shooter;

import brickphone.api.Screen;
import java.util.ArrayList;
import java.util.List;

/** What the ship fires: its gun and the three specials. */
final class Weapons {
  private Weapons() {}

  static void launch(PowerUp special, Battle battle) {
    Ship ship = battle.ship;
    switch (special) {
      case MISSILE -> launch(new Missile(ship), Sounds.MISSILE, battle);
      case WALL -> launch(new Wall(ship), Sounds.WALL, battle);
      case BEAM -> launch(new Beam(ship), Sounds.BEAM, battle);
      case LIFE -> throw new IllegalArgumentException("A life is no weapon");
    }
  }

  private static void launch(Actor weapon, Sounds.Sound sound, Battle battle) {
    battle.add(weapon);
    battle.sounds.play(sound);
  }

  /** Hurts the first foe that a shot meets, and spends the shot. */
  private static void strike(Body shot, int damage, Battle battle) {
    Box box = Box.around(shot.column(), shot.row(), shot.art.width(), 3);
    for (Foe foe : battle.foes) {
      if (foe.isStruckBy(box)) {
        battle.add(new Blast(ShipArt.SPARK, box.right() - 1, shot.row()));
        battle.hurt(foe, damage);
        shot.gone = true;
        return;
      }
    }
  }

  /** Flies straight, until a foe or the scenery stops it. */
  static final class Bolt extends Body {
    Bolt(Ship ship) {
      super(ShipArt.BOLT, ship.nose() - 1, ship.row());
      dx = 3 * PIXEL;
    }

    @Override
    void tick(Battle battle) {
      move();
      strike(this, 1, battle);
      gone |= battle.isSolid(column(), row());
    }

    @Override
    void draw(Screen screen) {
      screen.sprite(art.frame(0), left(), top());
    }
  }

  /** Homes in on the nearest foe ahead. */
  static final class Missile extends Body {
    Missile(Ship ship) {
      super(ShipArt.MISSILE, ship.nose(), ship.row());
    }

    @Override
    void tick(Battle battle) {
      Foe nearest = null;
      for (Foe foe : battle.foes) {
        if (foe.x > x && foe.isStruckBy(Box.FIELD) && (nearest == null || foe.x < nearest.x)) {
          nearest = foe;
        }
      }
      dx = Math.min(2 * PIXEL, dx + 4);
      dy = nearest == null ? 0 : Math.max(-2 * PIXEL, Math.min(2 * PIXEL, (nearest.y - y) / 3));
      move();
      strike(this, 8, battle);
    }
  }

  /** Sweeps the whole height of the field: it wipes out bullets, and hurts each foe once. */
  static final class Wall extends Actor {
    private final List<Foe> struck = new ArrayList<>();
    private int column;

    Wall(Ship ship) {
      column = ship.left();
    }

    @Override
    void tick(Battle battle) {
      column += 2;
      gone = column > Screen.WIDTH;
      Box box = new Box(column - 3, Box.FIELD.y(), 5, Box.FIELD.height());
      battle.wipeBullets(box);
      for (Foe foe : List.copyOf(battle.foes)) {
        if (foe.isStruckBy(box) && !struck.contains(foe)) {
          struck.add(foe);
          battle.hurt(foe, 6);
        }
      }
    }

    @Override
    void draw(Screen screen) {
      screen.fill(column - 2, Box.FIELD.y(), 4, Box.FIELD.height());
      for (int y = Box.FIELD.y() + age % 2; y < Screen.HEIGHT; y += 2) {
        screen.pixel(column - 4 - y / 2 % 2 * 2, y);
      }
    }
  }

  /** Burns through all that lies ahead of the ship, and moves with it. */
  static final class Beam extends Actor {
    private static final int TICKS = 24;

    private final Ship ship;

    Beam(Ship ship) {
      this.ship = ship;
    }

    @Override
    void tick(Battle battle) {
      gone = age == TICKS || ship.isWrecked();
      Box box = new Box(ship.nose(), ship.row() - 2, Screen.WIDTH, 5);
      battle.wipeBullets(box);
      for (Foe foe : List.copyOf(battle.foes)) {
        if (age % 2 == 1 && foe.isStruckBy(box)) {
          battle.hurt(foe, 1);
        }
      }
    }

    @Override
    void draw(Screen screen) {
      screen.fill(ship.nose() + 1, ship.row() - 1, Screen.WIDTH, 3);
      for (int x = ship.nose() + 2; x < Screen.WIDTH; x += 4) {
        screen.fill(x, ship.row() + ((x - ship.nose()) / 4 % 2 == age % 2 ? -2 : 2), 4, 1);
      }
    }
  }
}
