package brickphone.ringtone;

import brickphone.text.BadInputException;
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

  private NoteParser() {}

  static List<Note> read(RingtoneHeader header) {
    boolean spaced = header.composer || (!header.hasDefaults && !header.notes.text().contains(","));
    List<TextSpan> words = header.notes.split(spaced ? "[,;" + TextSpan.BLANK + "]" : "[,;]");
    List<Note> notes = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      TextSpan word = words.get(i);
      Note note = parse(word.letters(), header);
      if (note == null && spaced && i + 1 < words.size() && words.get(i + 1).line() > word.line()) {
        // The line was wrapped inside the note.
        note = parse(word.through(words.get(++i)).letters(), header);
      }
      if (note == null) {
        throw broken(word, notes.size() + 1, header);
      }
      notes.add(note);
    }
    if (notes.isEmpty()) {
      throw new BadInputException(header.notes.remark("there are no notes. " + fix(header)));
    }
    return notes;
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
