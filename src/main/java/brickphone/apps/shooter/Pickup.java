package brickphone.apps.shooter;

import brickphone.api.Screen;

/** A blinking box that drifts by, for the ship to fly into. */
final class Pickup extends Body {
  private final PowerUp powerUp;

  Pickup(PowerUp powerUp, int row) {
    super(ShipArt.BOX, Screen.WIDTH + ShipArt.BOX.width() / 2, row);
    this.powerUp = powerUp;
    dx = -PIXEL / 2;
  }

  @Override
  void tick(Battle battle) {
    move();
    avoid(battle);
    Ship ship = battle.ship;
    Box reach = Box.around(ship.column(), ship.row(), ship.art.width(), ship.art.height());
    if (!ship.isWrecked() && touches(reach)) {
      gone = true;
      battle.pilot.collect(powerUp);
      battle.sounds.play(powerUp == PowerUp.LIFE ? Sounds.LIFE : Sounds.PICKUP);
    }
  }

  @Override
  void draw(Screen screen) {
    super.draw(screen);
    screen.sprite(powerUp.icon(), left() + 2, top() + 2);
    if (age % 16 >= 10) {
      screen.invert(left() + 1, top() + 1, art.width() - 2, art.height() - 2);
    }
  }
}
