package brickphone.apps.shooter;

import static brickphone.apps.shooter.Shooter.SECOND;

import brickphone.api.Key;
import brickphone.api.Screen;

/** The player's ship in one level: it steers, fires, is wrecked and comes back. */
final class Ship extends Body {
  static final int SHIELD_TICKS = 3 * SECOND;
  static final int WRECK_TICKS = SECOND;
  private static final int RELOAD_TICKS = 5;
  private static final int START_COLUMN = 9;
  private static final int HIGHEST_STEP = 4;

  private final Pilot pilot;
  private int shield = SHIELD_TICKS;
  private int wreck;
  private int reload;
  private boolean shotWanted;
  private boolean leaving;

  Ship(Pilot pilot) {
    super(ShipArt.SHIP, START_COLUMN, Box.FIELD.middle());
    this.pilot = pilot;
  }

  @Override
  void tick(Battle battle) {
    age++;
    if (isWrecked()) {
      if (--wreck == 0 && pilot.lives > 0) {
        place(START_COLUMN, Box.FIELD.middle());
        shield = SHIELD_TICKS;
      }
    } else if (leaving) {
      dx += 3;
      x += dx;
    } else {
      shield = Math.max(0, shield - 1);
      steer(battle);
      if (!isWrecked()) {
        fire(battle);
      }
    }
  }

  private void steer(Battle battle) {
    int half = art.width() / 2;
    int column = column() + pilot.steering(Key.FOUR, Key.SIX);
    place(Math.max(half, Math.min(Screen.WIDTH - 1 - half, column)), row());
    // Only the wings can scrape: the nose is too thin.
    Box gap = battle.gap(left() + 1, half + 1);
    if (Math.abs(misfit(gap)) > HIGHEST_STEP) {
      hit(battle);
    }
    if (!isWrecked()) {
      y += pilot.steering(Key.TWO, Key.EIGHT) * PIXEL;
      y += misfit(gap) * PIXEL;
    }
  }

  private void fire(Battle battle) {
    // A tap during the reload is kept, so that quick tapping fires as fast as holding.
    shotWanted |= pilot.tapped(Key.FIVE);
    if (--reload <= 0 && (shotWanted || pilot.holds(Key.FIVE))) {
      battle.add(new Weapons.Bolt(this));
      if (shotWanted) {
        battle.sounds.play(Sounds.SHOT);
      }
      reload = RELOAD_TICKS;
      shotWanted = false;
    }
    if (pilot.charges > 0
        && (pilot.tapped(Key.ZERO) || pilot.tapped(Key.STAR) || pilot.tapped(Key.HASH))) {
      pilot.charges--;
      Weapons.launch(pilot.special, battle);
    }
  }

  /** Costs a life, unless the shield is up. */
  void hit(Battle battle) {
    if (shield == 0 && !isWrecked()) {
      pilot.lives--;
      wreck = WRECK_TICKS;
      battle.add(new Blast(ShipArt.BLAST, column(), row()));
      battle.add(new Debris(column(), row()));
      battle.sounds.shake(Sounds.WRECK, 300);
    }
  }

  /** Returns the part that can be hit. It is smaller than the picture, to forgive a graze. */
  Box hull() {
    return Box.around(column(), row(), 7, 3);
  }

  int nose() {
    return left() + art.width();
  }

  void leave() {
    leaving = true;
  }

  boolean hasLeft() {
    return left() > Screen.WIDTH;
  }

  boolean isWrecked() {
    return wreck > 0 || pilot.lives == 0;
  }

  boolean isLost() {
    return wreck == 0 && pilot.lives == 0;
  }

  @Override
  int frame() {
    return age / 2;
  }

  @Override
  void draw(Screen screen) {
    if (!isWrecked()) {
      super.draw(screen);
      // The shield blinks as it runs out.
      if (!leaving && (shield > SECOND || shield % 6 >= 3)) {
        screen.sprite(ShipArt.SHIELD.frame(age / 3), left() - 2, top() - 2);
      }
    }
  }
}
