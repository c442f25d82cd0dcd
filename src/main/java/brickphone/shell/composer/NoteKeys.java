package brickphone.shell.composer;

import brickphone.api.Key;
import brickphone.ringtone.Note;
import java.util.List;

/** What the keypad does to a note, as on the original handset. */
final class NoteKeys {
  private static final int LOW_OCTAVE = Note.COMPOSER_SHIFT + 1;
  private static final int HIGH_OCTAVE = Note.COMPOSER_SHIFT + 3;
  private static final int SHORTEST = 32;

  private NoteKeys() {}

  /**
   * Returns the note for 1 to 7, or the rest for 0. It is as long, high and quick as the last note.
   */
  static Note enter(int digit, List<Note> before) {
    int duration = 4;
    int octave = LOW_OCTAVE;
    int tempo = 0;
    for (Note note : before) {
      tempo = note.tempo();
      if (!note.isRest()) {
        duration = note.duration();
        octave = note.octave();
      }
    }
    int pitch = digit == 0 ? Note.REST : Note.pitchOf("cdefgab".charAt(digit - 1), octave);
    return new Note(duration, false, pitch, tempo);
  }

  /** Returns the note as 8, 9, * or # leaves it. */
  static Note change(Note note, Key key) {
    // An imported note may have any duration, and steps to the nearest usual one.
    int duration = note.duration();
    return switch (key) {
      case EIGHT ->
          duration >= SHORTEST ? note : withDuration(note, 2 * Integer.highestOneBit(duration));
      case NINE -> withDuration(note, Integer.highestOneBit(Math.max(1, duration - 1)));
      case STAR -> note.isRest() ? note : nextOctave(note);
      case HASH -> note.isRest() ? note : toggleSharp(note);
      default -> note;
    };
  }

  static Note dotted(Note note) {
    return new Note(note.duration(), true, note.pitch(), note.tempo());
  }

  private static Note nextOctave(Note note) {
    int octave = note.octave() >= HIGH_OCTAVE ? LOW_OCTAVE : note.octave() + 1;
    return withPitch(note, octave * Note.OCTAVE + note.pitch() % Note.OCTAVE);
  }

  private static Note toggleSharp(Note note) {
    if (note.isSharp()) {
      return withPitch(note, note.pitch() - 1);
    }
    return "eb".indexOf(note.letter()) >= 0 ? note : withPitch(note, note.pitch() + 1);
  }

  private static Note withDuration(Note note, int duration) {
    return new Note(duration, note.dotted(), note.pitch(), note.tempo());
  }

  private static Note withPitch(Note note, int pitch) {
    return new Note(note.duration(), note.dotted(), pitch, note.tempo());
  }
}
