package brickphone.ringtone;

import java.time.Duration;

/**
 * A note or a rest, as it is written.
 *
 * @param duration the part of a whole note: 4 is a quarter, 8 an eighth
 * @param dotted whether it is half as long again
 * @param pitch semitones above the c of octave 0, or {@link #REST}
 * @param tempo is 0, unless the tune has changed from its first tempo to this one
 */
public record Note(int duration, boolean dotted, int pitch, int tempo) {
  public static final int REST = -1;
  public static final int OCTAVE = 12;

  /** The Composer calls RTTTL's octave 5 its first. */
  public static final int COMPOSER_SHIFT = 4;

  static final int HIGHEST = 10 * OCTAVE - 1;
  static final int SHORTEST = 999;

  private static final String LETTERS = "ccddeffggaab";
  private static final int CONCERT_A = 4 * OCTAVE + 9;

  public Note {
    if (duration < 1 || duration > SHORTEST || pitch < REST || pitch > HIGHEST) {
      throw new IllegalArgumentException("No note has duration " + duration + ", pitch " + pitch);
    }
  }

  public Note(int duration, boolean dotted, int pitch) {
    this(duration, dotted, pitch, 0);
  }

  public Note withTempo(int other) {
    return new Note(duration, dotted, pitch, other);
  }

  int tempoIn(int tuneTempo) {
    return tempo == 0 ? tuneTempo : tempo;
  }

  /** Returns the pitch of a letter from a to g, in one of RTTTL's octaves. */
  public static int pitchOf(char letter, int octave) {
    return octave * OCTAVE + LETTERS.indexOf(letter);
  }

  public boolean isRest() {
    return pitch == REST;
  }

  public boolean isSharp() {
    return !isRest() && pitch != pitchOf(letter(), octave());
  }

  /** Returns the octave as RTTTL counts it. */
  public int octave() {
    return pitch / OCTAVE;
  }

  /** Returns the frequency, or 0 for a rest. */
  public double hz() {
    return isRest() ? 0 : 440 * StrictMath.pow(2, (pitch - CONCERT_A) / (double) OCTAVE);
  }

  /** Returns the full length in a tune of a tempo, in quarter notes a minute. */
  public Duration length(int tuneTempo) {
    long wholeNanos = dotted ? 360_000_000_000L : 240_000_000_000L;
    return Duration.ofNanos(Math.round(wholeNanos / ((double) tempoIn(tuneTempo) * duration)));
  }

  /** Returns the note as the Composer shows it, such as {@code 8.#a3} or {@code 16-}. */
  public String toComposer() {
    String tone = isRest() ? "-" : (isSharp() ? "#" : "") + letter() + (octave() - COMPOSER_SHIFT);
    return duration + (dotted ? "." : "") + tone;
  }

  String toRtttl(int defaultDuration, int defaultOctave) {
    return (duration == defaultDuration ? "" : "" + duration)
        + (isRest() ? "p" : letter() + (isSharp() ? "#" : ""))
        + (isRest() || octave() == defaultOctave ? "" : "" + octave())
        + (dotted ? "." : "");
  }

  boolean fitsComposer() {
    return isRest() || (octave() > COMPOSER_SHIFT && octave() <= COMPOSER_SHIFT + 3);
  }

  /** Returns the letter of a note that is not a rest. */
  public char letter() {
    return LETTERS.charAt(pitch % OCTAVE);
  }
}
