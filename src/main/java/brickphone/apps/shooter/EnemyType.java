package brickphone.apps.shooter;

import brickphone.api.Screen;

/** The kinds of enemy: picture, hits to kill, speed, way of moving and gun. */
@SuppressWarnings("ImmutableEnumChecker") // Art never changes.
enum EnemyType implements Level.Entrant {
  DRONE(EnemyArt.DRONE, 1, 11, Motion.STRAIGHT, Gun.NONE),
  DART(EnemyArt.DART, 1, 24, Motion.STRAIGHT, Gun.NONE),
  JELLY(EnemyArt.JELLY, 1, 10, Motion.WAVE, Gun.NONE),
  SAUCER(EnemyArt.SAUCER, 2, 8, Motion.ZIGZAG, Gun.FORWARD),
  ROCK(EnemyArt.ROCK, 4, 8, Motion.TUMBLE, Gun.NONE),
  PEBBLE(EnemyArt.PEBBLE, 1, 16, Motion.TUMBLE, Gun.NONE),
  HUNTER(EnemyArt.HUNTER, 2, 14, Motion.CHASE, Gun.NONE),
  GUNSHIP(EnemyArt.GUNSHIP, 5, 12, Motion.HOVER, Gun.AIMED),
  TURRET(EnemyArt.TURRET, 2, 0, Motion.STAND, Gun.AIMED),
  ROCKET(EnemyArt.ROCKET, 1, 10, Motion.RISE, Gun.NONE),
  SPIKE(EnemyArt.SPIKE, 1, 10, Motion.FALL, Gun.NONE),
  MINE(EnemyArt.MINE, 3, 8, Motion.STRAIGHT, Gun.BURST),
  FISH(EnemyArt.FISH, 2, 24, Motion.LUNGE, Gun.NONE),
  GRUB(EnemyArt.GRUB, 2, 26, Motion.LUNGE, Gun.NONE),
  BAT(EnemyArt.BAT, 1, 16, Motion.WAVE, Gun.NONE),
  WASP(EnemyArt.WASP, 2, 12, Motion.WAVE, Gun.AIMED);

  enum Motion {
    STRAIGHT,
    /** Keeps whatever course it was thrown on. */
    TUMBLE,
    WAVE,
    ZIGZAG,
    /** Steers for the ship's row until it is close. */
    CHASE,
    /** Stops at the right for a while. */
    HOVER,
    /** Stops at the right, and then dashes at the ship. */
    LUNGE,
    /** Stays on the ground. */
    STAND,
    /** Leaves the ground as the ship draws near. */
    RISE,
    /** Drops from the roof as the ship draws near. */
    FALL
  }

  enum Gun {
    NONE,
    FORWARD,
    AIMED,
    /** Blows up into a ring of bullets, unless it is shot soon. */
    BURST
  }

  final Art art;
  final int health;
  final int speed;
  final Motion motion;
  final Gun gun;

  EnemyType(Art art, int health, int speed, Motion motion, Gun gun) {
    this.art = art;
    this.health = health;
    this.speed = speed;
    this.motion = motion;
    this.gun = gun;
  }

  @Override
  public void enter(Battle battle, int row) {
    battle.foes.add(new Enemy(this, Screen.WIDTH + art.width() / 2, row, battle));
  }
}
