package brickphone.apps.shooter;

/** An enemy's shot. */
final class Bullet extends Body {
  /** Nothing fires from nearer to the ship than this, so that there is time to dodge. */
  static final int SAFE_RANGE = 22;

  Bullet(int column, int row) {
    super(EnemyArt.BULLET, column, row);
  }

  @Override
  void tick(Battle battle) {
    move();
    gone |= battle.isSolid(column(), row());
    if (!gone && !battle.ship.isWrecked() && touches(battle.ship.hull())) {
      gone = true;
      battle.ship.hit(battle);
    }
  }

  @Override
  int frame() {
    return age / 3;
  }
}
