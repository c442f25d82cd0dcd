package brickphone.apps.shooter;

import brickphone.api.Screen;

/** An enemy or a boss: it can be shot, and wrecks the ship that it touches. */
abstract class Foe extends Body {
  int health;

  Foe(Art art, int column, int row, int health) {
    super(art, column, row);
    this.health = health;
  }

  /** A foe is safe until enough of it shows for the player to see what was hit. */
  final boolean isStruckBy(Box box) {
    return health > 0 && left() < Screen.WIDTH - 4 && touches(box);
  }

  /** Called once, when its health runs out. */
  abstract void die(Battle battle);
}
