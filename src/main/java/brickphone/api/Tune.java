package brickphone.api;

import brickphone.ringtone.Ringtone;
import brickphone.ringtone.Ringtones;
import brickphone.text.BadInputException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something for the buzzer to play: a melody or a sound effect. Immutable.
 *
 * <pre>{@code
 * static final Tune WIN = Tune.of("win:d=16,o=6,b=180:c,e,g,4c7");
 * static final Tune ZAP = Tune.beep(1760, 20).then(0, 10).then(880, 40);
 *
 * phone.play(ZAP);
 * }</pre>
 */
public final class Tune {
  /** No sound. Playing it stops an effect, and looping it stops the music. */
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

  /**
   * Returns the melody in a line of RTTTL, the ringtone notation.
   *
   * <pre>{@code
   * Tune.of("fanfare:d=8,o=5,b=160:c,e,g,p,4c6.");
   * Tune.of("32c,32e,32g");
   * }</pre>
   *
   * <p>A note is a duration (4 is a quarter), a letter or {@code p} for a rest, {@code #} for a
   * sharp, an octave, and a dot for half as long again. Only the letter is needed. The header gives
   * the usual duration, the usual octave and the beats a minute; without one they are {@code
   * d=4,o=6,b=63}. The Composer's text, such as {@code 8c1 8#d1 4e2}, is read too.
   *
   * @throws IllegalArgumentException if a note is broken; the message names it
   */
  public static Tune of(String rtttl) {
    try {
      List<Note> notes = new ArrayList<>();
      for (Ringtone tune : Ringtones.readRtttl(rtttl).tunes()) {
        tune.notes().forEach(note -> notes.add(new Note(note.hz(), note.length(tune.tempo()))));
      }
      return new Tune(notes);
    } catch (BadInputException e) {
      throw new IllegalArgumentException("Can't read the tune: " + e.getMessage());
    }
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

  /** Returns what is left of this tune after a time, which may fall inside a note. */
  public Tune from(Duration time) {
    List<Note> rest = new ArrayList<>();
    long skip = Math.max(0, time.toNanos());
    for (Note note : notes) {
      long length = note.length().toNanos();
      if (skip < length) {
        rest.add(skip == 0 ? note : new Note(note.hz(), Duration.ofNanos(length - skip)));
      }
      skip = Math.max(0, skip - length);
    }
    return new Tune(rest);
  }

  /** Returns the notes and rests in order. */
  public List<Note> notes() {
    return notes;
  }

  /** Returns whether the other is a tune with the same notes. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Tune tune && notes.equals(tune.notes);
  }

  @Override
  public int hashCode() {
    return notes.hashCode();
  }

  @Override
  public String toString() {
    return notes.toString();
  }
}
