package brickphone.apps.snake;

import brickphone.api.Phone;
import brickphone.api.Tune;
import java.time.Duration;

/** The two sounds of every Snake. Each comes with a buzz. */
enum Signal {
  MEAL(Tune.beep(2637, 8)),
  CRASH(Tune.beep(440, 16).then(0, 16).then(440, 16).then(0, 16).then(440, 16));

  private final Tune tune;

  Signal(Tune tune) {
    this.tune = tune;
  }

  void give(Phone phone) {
    phone.play(tune);
    phone.vibrate(Duration.ofMillis(500));
  }
}
