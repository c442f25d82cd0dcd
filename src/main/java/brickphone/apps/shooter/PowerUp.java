package brickphone.apps.shooter;

import brickphone.api.Sprite;

/** A power-up that a box can hold, in the order of {@link ShipArt#ICONS}. */
enum PowerUp implements Level.Entrant {
  LIFE,
  MISSILE,
  WALL,
  BEAM;

  Sprite icon() {
    return ShipArt.ICONS.frame(ordinal());
  }

  @Override
  public void enter(Battle battle, int row) {
    battle.add(new Pickup(this, row));
  }
}
