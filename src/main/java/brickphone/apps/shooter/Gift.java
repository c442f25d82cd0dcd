package brickphone.apps.shooter;

import brickphone.api.Sprite;

/** What a box holds, in the order of {@link ShipArt#ICONS}. */
enum Gift implements Level.Entrant {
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
