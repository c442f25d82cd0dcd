package brickphone.core;

import brickphone.api.Tune;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Shares the buzzer's one voice between a game's effects and its looping music. Outputs hear only
 * plain tunes: an effect, or the music from where it has got to until the end of its round.
 */
final class Voice {
  private @Nullable Tune effect;
  private long effectEnd;
  private Tune music = Tune.SILENCE;
  private long musicStart;
  private long musicLength;
  private boolean muted;
  private boolean musicSounding;
  private long due = Game.NEVER;

  void play(long nanos, Tune tune) {
    effect = tune;
    effectEnd = nanos + lengthOf(tune);
    due = nanos;
  }

  void loop(long nanos, Tune tune) {
    if (!tune.equals(music)) {
      music = tune;
      musicStart = nanos;
      musicLength = lengthOf(tune);
      due = nanos;
    }
  }

  /** The music keeps its time while it is muted. Unmuting also tells it again. */
  void muteMusic(long nanos, boolean mute) {
    muted = mute;
    due = nanos;
  }

  /** Returns when there is next something to tell, or {@link Game#NEVER}. */
  long due() {
    return due;
  }

  /** Tells an output what starts to sound at an instant, if anything is due by then. */
  void tell(long nanos, Output output) {
    if (due > nanos) {
      return;
    }
    if (effect != null) {
      output.tune(nanos, effect);
      effect = null;
      musicSounding = false;
    }
    if (musicLength == 0 || muted) {
      if (musicSounding) {
        output.tune(nanos, Tune.SILENCE);
      }
      musicSounding = false;
      due = Game.NEVER;
    } else if (nanos < effectEnd) {
      due = effectEnd;
    } else {
      long done = (nanos - musicStart) % musicLength;
      output.tune(nanos, done == 0 ? music : music.from(Duration.ofNanos(done)));
      musicSounding = true;
      due = nanos + musicLength - done;
    }
  }

  private static long lengthOf(Tune tune) {
    long nanos = 0;
    for (Tune.Note note : tune.notes()) {
      nanos += note.length().toNanos();
    }
    return nanos;
  }
}
