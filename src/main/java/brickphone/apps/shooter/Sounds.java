package brickphone.apps.shooter;

import brickphone.api.Phone;
import brickphone.api.Tune;
import java.time.Duration;

/** The buzzer's one voice. A short effect never cuts off a longer one. */
final class Sounds {

  static final Tune SHOT = Tune.beep(2349, 6);
  static final Tune HIT = Tune.beep(988, 10);
  static final Tune KILL = slide(1319, 523, 4, 12);
  static final Tune MISSILE = slide(587, 1760, 8, 18);
  static final Tune WALL = slide(440, 1175, 12, 25);
  static final Tune BEAM = slide(3136, 1568, 16, 20);
  static final Tune LASER = slide(2093, 1760, 10, 20);
  static final Tune GROWL = slide(440, 587, 8, 50);
  static final Tune WRECK = slide(1175, 392, 14, 35);
  static final Tune PICKUP = Tune.of(":d=32,o=6,b=160:g,b,d7,16g7");
  static final Tune LIFE = Tune.of(":d=32,o=6,b=140:d,a,f#,d7,a,16f#7");
  static final Tune ALARM = Tune.of(":d=8,o=5,b=140:b,f,b,f,b,f");
  static final Tune LEVEL = Tune.of(":d=16,o=6,b=150:d,p,d,a,8g,f,g,4a");
  static final Tune BOSS_DOWN =
      Tune.of(":d=32,o=5,b=120:a6,d,f6,c,d6,c#,a,c,8p,16d6,16f#6,16a6,4d7");
  static final Tune ENDING =
      Tune.of(":d=8,o=6,b=150:d,16d,16a,g,f#,4a,d7,c#7,b,g,4b,a,f#,g,b,a,16g,16f#,e,c#7,2d7");

  private final Phone phone;
  private Duration playing = Duration.ZERO;
  private Duration busyUntil = Duration.ZERO;

  Sounds(Phone phone) {
    this.phone = phone;
  }

  private static Duration length(Tune tune) {
    return tune.notes().stream().map(Tune.Note::length).reduce(Duration.ZERO, Duration::plus);
  }

  private static Tune slide(int fromHz, int toHz, int steps, int millisEach) {
    Tune tune = Tune.SILENCE;
    for (int step = 0; step < steps; step++) {
      int hz = fromHz + (toHz - fromHz) * step / (steps - 1);
      tune = tune.then(hz, millisEach);
    }
    return tune;
  }

  void play(Tune sound) {
    if (length(sound).compareTo(playing) >= 0 || phone.now().compareTo(busyUntil) >= 0) {
      start(sound);
    }
  }

  /** Plays a sound whatever else is playing, and runs the motor. */
  void shake(Tune sound, int millis) {
    start(sound);
    phone.vibrate(Duration.ofMillis(millis));
  }

  private void start(Tune sound) {
    phone.play(sound);
    playing = length(sound);
    busyUntil = phone.now().plus(playing);
  }
}
