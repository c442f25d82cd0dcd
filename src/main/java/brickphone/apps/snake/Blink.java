package brickphone.apps.snake;

import brickphone.api.Phone;
import java.time.Duration;

/** A wait, during which a snake blinks. It uses the phone's timer. */
final class Blink {
  static final int AFTER_CRASH_MILLIS = 2100;

  private static final int MILLIS = 250;

  private final Phone phone;
  private int left;
  private int changes;

  Blink(Phone phone) {
    this.phone = phone;
  }

  void start(int millis) {
    left = millis;
    changes = 0;
    phone.tickEvery(Duration.ofMillis(MILLIS));
  }

  /** Takes a tick of the timer, and returns whether the wait is over. */
  boolean tick() {
    changes++;
    left -= MILLIS;
    if (left > 0) {
      phone.tickEvery(Duration.ofMillis(Math.min(left, MILLIS)));
    }
    return left <= 0;
  }

  /** Returns how often the snake has come or gone. */
  int changes() {
    return changes;
  }

  /**
   * A crashed snake vanishes at once. It shows at the end, so that a game's last picture has it.
   */
  boolean hides() {
    return left > 0 && changes % 2 == 0;
  }
}
