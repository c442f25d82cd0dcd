package brickphone.api;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Something for the buzzer to play: a melody or a sound effect. Immutable.
 *
 * <pre>{@code
 * static final Tune ZAP = Tune.beep(1760, 20).then(0, 10).then(880, 40);
 *
 * phone.play(ZAP);
 * }</pre>
 */
public final class Tune {
  /** No sound. Playing it stops the buzzer. */
  public static final Tune SILENCE = new Tune(List.of());

  /**
   * One note, or a rest.
   *
   * <pre>{@code
   * double firstPitch = tune.notes().get(0).hz();
   * }</pre>
   *
   * @param hz the pitch, or 0 for a rest
   * @param length how long until the next note
   */
  public record Note(double hz, Duration length) {}

  private final List<Note> notes;

  private Tune(List<Note> notes) {
    this.notes = List.copyOf(notes);
  }

  /** Returns a single tone. */
  public static Tune beep(double hz, int millis) {
    return SILENCE.then(hz, millis);
  }

  /** Returns this tune followed by a tone, or by a rest where the pitch is 0. */
  public Tune then(double hz, int millis) {
    if (!Double.isFinite(hz) || hz < 0 || millis < 1) {
      throw new IllegalArgumentException("Can't play " + hz + " Hz for " + millis + " ms");
    }
    List<Note> more = new ArrayList<>(notes);
    more.add(new Note(hz, Duration.ofMillis(millis)));
    return new Tune(more);
  }

  /** Returns the notes and rests in order. */
  public List<Note> notes() {
    return notes;
  }
}
