package brickphone.ringtone;

import brickphone.text.BadInputException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A named melody. Immutable.
 *
 * @param name any text on one line, or none
 * @param tempo quarter notes a minute
 */
public record Ringtone(String name, int tempo, List<Note> notes) {
  private static final Duration LONGEST = Duration.ofHours(1);

  public Ringtone {
    if (tempo < 1) {
      throw new IllegalArgumentException("No tune has tempo " + tempo);
    }
    name = name.replaceAll("\r\n|[\\p{Cc}\\p{Zl}\\p{Zp}]", " ").strip();
    notes = List.copyOf(notes);
  }

  public Ringtone withName(String other) {
    return new Ringtone(other, tempo, notes);
  }

  /** Notes with a tempo of their own keep their speed beside the rest. */
  public Ringtone withTempo(int other) {
    return new Ringtone(
        name,
        other,
        notes.stream()
            .map(
                note ->
                    note.tempo() == 0
                        ? note
                        : note.withTempo(Math.max(1, (int) ((long) note.tempo() * other / tempo))))
            .toList());
  }

  public Ringtone withNotes(List<Note> others) {
    return new Ringtone(name, tempo, others);
  }

  /** Refuses tunes that, one after another, are too long to play or to write as sound. */
  public static void checkLength(List<Ringtone> tunes) {
    Duration length = Duration.ZERO;
    for (Ringtone tune : tunes) {
      for (Note note : tune.notes) {
        length = length.plus(note.length(tune.tempo));
      }
    }
    if (length.compareTo(LONGEST) > 0) {
      throw new BadInputException(
          "it plays for over the limit of an hour. Check its tempo, or split it.");
    }
  }

  /** Returns one line of RTTTL, with the defaults that make it shortest. */
  public String toRtttl() {
    // Phones accept only these as defaults.
    int duration = commonest(notes.stream().map(Note::duration).toList(), 4, 8, 16, 32, 2, 1);
    int octave = commonest(notes.stream().map(Note::octave).toList(), 5, 6, 7, 4);
    List<String> words = new ArrayList<>();
    int pace = tempo;
    for (Note note : notes) {
      if (note.tempoIn(tempo) != pace) {
        pace = note.tempoIn(tempo);
        words.add("b=" + pace);
      }
      words.add(note.toRtttl(duration, octave));
    }
    return name + ":d=" + duration + ",o=" + octave + ",b=" + tempo + ":" + String.join(",", words);
  }

  /**
   * Returns one line of Composer text.
   *
   * @throws BadInputException if a note lies outside the Composer's three octaves, or the tempo
   *     changes
   */
  public String toComposer() {
    List<String> words = new ArrayList<>();
    for (Note note : notes) {
      if (!note.fitsComposer()) {
        throw new BadInputException(
            "Composer text has only RTTTL's octaves 5 to 7, and so no "
                + note.toRtttl(0, -1)
                + ". Keep this tune as RTTTL.");
      }
      if (note.tempoIn(tempo) != tempo) {
        throw new BadInputException("Composer text has only one tempo. Keep this tune as RTTTL.");
      }
      words.add(note.toComposer());
    }
    return name + ":Tempo=" + tempo + ":" + String.join(" ", words);
  }

  private static int commonest(List<Integer> values, int... choices) {
    int best = choices[0];
    for (int choice : choices) {
      if (Collections.frequency(values, choice) > Collections.frequency(values, best)) {
        best = choice;
      }
    }
    return best;
  }
}
