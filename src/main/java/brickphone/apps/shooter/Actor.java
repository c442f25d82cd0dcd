package brickphone.apps.shooter;

import brickphone.api.Screen;

/** Anything that comes and goes in a battle. */
abstract class Actor {
  /** Ticks since it appeared. */
  int age;

  /** Once set, the battle drops it. */
  boolean gone;

  abstract void tick(Battle battle);

  abstract void draw(Screen screen);
}
