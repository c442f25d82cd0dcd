package brickphone.ringtone;

import brickphone.text.BadInputException;
import brickphone.text.LineReader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a tune's notes. The two notations share one grammar, since people mix them up. */
final class NoteParser {
  /** Dots and sharps turn up anywhere in a note. */
  private static final String MARKS = "[.#_♯]*+";

  private static final Pattern NOTE =
      Pattern.compile(String.join(MARKS, "", "(\\d{1,3})?", "([a-hp\\p{Pd}])", "(\\d)?", ""));

  private static final Pattern DEFAULT = Pattern.compile("[dob]=\\d+");

  /** The start of a note: a duration, or in Composer text all but the octave. */
  private static final Pattern CUT_NOTE =
      Pattern.compile("\\d{0,3}" + MARKS + "([a-h]" + MARKS + ")?|[dob]=");

  private NoteParser() {}

  /** Reads a tune. Unless it is strict, a last note that was cut off is left out with a warning. */
  static Ringtone read(RingtoneHeader header, boolean strict, List<String> warnings) {
    int firstTempo = header.tempo;
    boolean spaced = header.composer || (!header.hasDefaults && !header.notes.text().contains(","));
    List<TextSpan> words = header.notes.split(spaced ? "[,;" + TextSpan.BLANK + "]" : "[,;]");
    List<Note> notes = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      TextSpan word = words.get(i);
      if (DEFAULT.matcher(word.letters()).matches()) {
        header.set(word, warnings);
        continue;
      }
      Note note = parse(word.letters(), header);
      if (note == null && spaced && i + 1 < words.size() && words.get(i + 1).line() > word.line()) {
        // The line was wrapped inside the note.
        note = parse(word.through(words.get(++i)).letters(), header);
      }
      boolean last = i == words.size() - 1 && !notes.isEmpty();
      if (note != null) {
        notes.add(header.tempo == firstTempo ? note : note.withTempo(header.tempo));
      } else if (last && !strict && CUT_NOTE.matcher(word.letters()).matches()) {
        warnings.add(word.remark("the tune is cut off, so " + word.quoted() + " is left out."));
      } else {
        throw broken(word, notes.size() + 1, header);
      }
    }
    if (notes.isEmpty()) {
      throw new BadInputException(header.notes.remark("there are no notes. " + fix(header)));
    }
    return new Ringtone(LineReader.withQuestionMarks(header.name), firstTempo, notes);
  }

  private static @Nullable Note parse(String word, RingtoneHeader header) {
    Matcher parts = NOTE.matcher(word);
    if (!parts.matches()) {
      return null;
    }
    int duration = parts.group(1) == null ? header.duration : Integer.parseInt(parts.group(1));
    char letter = parts.group(2).charAt(0);
    boolean dotted = word.contains(".");
    if (duration == 0) {
      return null;
    } else if (letter < 'a' || letter > 'h') {
      return new Note(duration, dotted, Note.REST);
    }
    int written = parts.group(3) == null ? -1 : Integer.parseInt(parts.group(3));
    if (header.composer && (written < 1 || written > 3)) {
      return null;
    }
    int octave =
        written < 0 ? header.octave : written + (header.composer ? Note.COMPOSER_SHIFT : 0);
    boolean sharp = word.contains("#") || word.contains("_") || word.contains("♯");
    int pitch = Note.pitchOf(letter == 'h' ? 'b' : letter, octave) + (sharp ? 1 : 0);
    return pitch > Note.HIGHEST ? null : new Note(duration, dotted, pitch);
  }

  private static BadInputException broken(TextSpan word, int number, RingtoneHeader header) {
    return new BadInputException(
        word.remark("note " + number + ", " + word.quoted() + ", is broken. " + fix(header)));
  }

  private static String fix(RingtoneHeader header) {
    return header.composer
        ? "Write notes like 4c1 8.#a3 16-, in octaves 1 to 3."
        : "Write notes like c, 8f#, 16a5. and 4p, with commas between them.";
  }
}
