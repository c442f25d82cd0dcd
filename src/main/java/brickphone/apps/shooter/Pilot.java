package brickphone.apps.shooter;

import brickphone.api.Key;
import brickphone.api.Phone;
import java.util.ArrayList;
import java.util.List;

/** The player: the keys in use, and all that lasts from one level to the next. */
final class Pilot {
  private static final int MOST_LIVES = 5;
  private static final int MOST_CHARGES = 9;
  private static final int CHARGES_PER_BOX = 2;

  private final Phone phone;
  private final List<Key> taps = new ArrayList<>();
  private int score;
  int lives = 3;
  PowerUp special = PowerUp.MISSILE;
  int charges = 3;

  Pilot(Phone phone) {
    this.phone = phone;
    phone.score(0);
  }

  /** Keeps a key for the next tick, so that a tap between two ticks counts. */
  void press(Key key) {
    taps.add(key);
  }

  void forgetTaps() {
    taps.clear();
  }

  boolean tapped(Key key) {
    return taps.contains(key);
  }

  boolean holds(Key key) {
    return tapped(key) || phone.isDown(key);
  }

  /** Returns -1, 0 or 1 for a pair of opposite keys. */
  int steering(Key less, Key more) {
    return (holds(more) ? 1 : 0) - (holds(less) ? 1 : 0);
  }

  /** A new special takes over the old one's charges, so that no box is a loss. */
  void collect(PowerUp powerUp) {
    if (powerUp == PowerUp.LIFE) {
      lives = Math.min(MOST_LIVES, lives + 1);
    } else {
      special = powerUp;
      charges = Math.min(MOST_CHARGES, charges + CHARGES_PER_BOX);
    }
  }

  void earn(int points) {
    score += points;
    phone.score(score);
  }

  int score() {
    return score;
  }
}
