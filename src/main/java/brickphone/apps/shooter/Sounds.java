package brickphone.apps.shooter;

import brickphone.api.Phone;
import brickphone.api.Tune;
import java.time.Duration;

/** The buzzer's one voice. A short effect never cuts off a longer one. */
final class Sounds {
  record Sound(Tune tune, Duration length) {
    static Sound of(Tune tune) {
      Duration length = Duration.ZERO;
      for (Tune.Note note : tune.notes()) {
        length = length.plus(note.length());
      }
      return new Sound(tune, length);
    }
  }

  static final Sound SHOT = Sound.of(Tune.beep(2349, 6));
  static final Sound HIT = Sound.of(Tune.beep(988, 10));
  static final Sound KILL = slide(1319, 523, 4, 12);
  static final Sound MISSILE = slide(587, 1760, 8, 18);
  static final Sound WALL = slide(440, 1175, 12, 25);
  static final Sound BEAM = slide(3136, 1568, 16, 20);
  static final Sound LASER = slide(2093, 1760, 10, 20);
  static final Sound GROWL = slide(440, 587, 8, 50);
  static final Sound WRECK = slide(1175, 392, 14, 35);
  static final Sound PICKUP = tune("d=32,o=6,b=160:g,b,d7,16g7");
  static final Sound LIFE = tune("d=32,o=6,b=140:d,a,f#,d7,a,16f#7");
  static final Sound ALARM = tune("d=8,o=5,b=140:b,f,b,f,b,f");
  static final Sound LEVEL = tune("d=16,o=6,b=150:d,p,d,a,8g,f,g,4a");
  static final Sound BOSS_DOWN = tune("d=32,o=5,b=120:a6,d,f6,c,d6,c#,a,c,8p,16d6,16f#6,16a6,4d7");
  static final Sound ENDING =
      tune("d=8,o=6,b=150:d,16d,16a,g,f#,4a,d7,c#7,b,g,4b,a,f#,g,b,a,16g,16f#,e,c#7,2d7");

  private final Phone phone;
  private Duration playing = Duration.ZERO;
  private Duration busyUntil = Duration.ZERO;

  Sounds(Phone phone) {
    this.phone = phone;
  }

  private static Sound tune(String rtttl) {
    return Sound.of(Tune.of(":" + rtttl));
  }

  private static Sound slide(int fromHz, int toHz, int steps, int millisEach) {
    Tune tune = Tune.SILENCE;
    for (int step = 0; step < steps; step++) {
      int hz = fromHz + (toHz - fromHz) * step / (steps - 1);
      tune = tune.then(hz, millisEach);
    }
    return Sound.of(tune);
  }

  void play(Sound sound) {
    if (sound.length().compareTo(playing) >= 0 || phone.now().compareTo(busyUntil) >= 0) {
      start(sound);
    }
  }

  /** Plays a sound whatever else is playing, and runs the motor. */
  void shake(Sound sound, int millis) {
    start(sound);
    phone.vibrate(Duration.ofMillis(millis));
  }

  private void start(Sound sound) {
    phone.play(sound.tune());
    playing = sound.length();
    busyUntil = phone.now().plus(playing);
  }
}
