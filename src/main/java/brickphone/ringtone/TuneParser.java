package brickphone.ringtone;

import brickphone.text.BadInputException;
import brickphone.text.LineReader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads one tune: its name and its defaults, either of which may be missing, and then its notes.
 * The two notations share one grammar, since people mix them up.
 */
final class TuneParser {
  private static final int RTTTL_TEMPO = 63;
  private static final int COMPOSER_TEMPO = 100;
  private static final int FASTEST = 99_999;

  private static final Pattern KNOWN_KEY = Pattern.compile("(^|,)([dob]|bpm|tempo)=\\d");
  private static final Pattern SETTING = Pattern.compile("([a-z]+)=(?:(\\d{1,9})(?!\\d))?(.*)");
  private static final Pattern COMPOSER_NOTE =
      Pattern.compile("(?i)[" + TextSpan.BLANK + ",]*+\\d++[.#]*+([a-h][.#]*+[1-3]|\\p{Pd})");

  /** Dots and sharps turn up anywhere in a note. */
  private static final String MARKS = "[.#_♯]*+";

  private static final Pattern NOTE =
      Pattern.compile(String.join(MARKS, "", "(\\d{1,3})?", "([a-hp\\p{Pd}])", "(\\d)?", ""));

  private static final Pattern DEFAULT = Pattern.compile("[dob]=\\d+");

  /** The start of a note: a duration, or in Composer text all but the octave. */
  private static final Pattern CUT_NOTE =
      Pattern.compile("\\d{0,3}" + MARKS + "([a-h]" + MARKS + ")?|[dob]=");

  private final List<String> warnings;
  private final String name;
  private final TextSpan body;
  private final boolean hasDefaults;
  private boolean composer;
  private int duration = 4;
  private int octave = 6;
  private int tempo = RTTTL_TEMPO;

  /** Reads what stands before the notes. */
  TuneParser(TextSpan tune, boolean guessNotation, List<String> warnings) {
    this.warnings = warnings;
    String text = tune.text();
    int end = endOfDefaults(tune);
    hasDefaults = end >= 0;
    int nameEnd = text.lastIndexOf(':', hasDefaults ? end - 1 : text.length());
    name = text.substring(0, Math.max(0, nameEnd));
    body = tune.from((hasDefaults ? end : nameEnd) + 1);
    if (hasDefaults) {
      tune.part(nameEnd + 1, end).split("[,;]|(?<=\\w\\s)(?=[dobDOB]=)").forEach(this::set);
    } else if (guessNotation && COMPOSER_NOTE.matcher(body.text()).lookingAt()) {
      composer = true;
      tempo = COMPOSER_TEMPO;
    }
    if (LineReader.isGarbled(name)) {
      warnings.add(tune.remark("the name has a ? for each byte that is not UTF-8."));
    }
  }

  /** Returns the colon after the defaults, or -1. A name may hold colons too, and even "b=". */
  private static int endOfDefaults(TextSpan tune) {
    String text = tune.text();
    int found = -1;
    int start = 0;
    for (int end = text.indexOf(':'); end >= 0; end = text.indexOf(':', start)) {
      String field = tune.part(start, end).letters();
      boolean known = KNOWN_KEY.matcher(field).find();
      boolean last = text.indexOf(':', end + 1) < 0;
      if (known || (found < 0 && last && start > 0 && (field.isEmpty() || field.contains("=")))) {
        found = end;
      } else if (text.lastIndexOf(':', found - 1) >= 0 && field.contains(",")) {
        // These are notes already: a later colon is a typo, or a second tune on the same line.
        break;
      }
      start = end + 1;
    }
    return found;
  }

  void setTempo(TempoLabels.Label label) {
    tempo = within(label.tempo(), 1, FASTEST, tempo, label.span());
  }

  /** Takes one default, such as {@code b=120}, from the header or from among the notes. */
  private void set(TextSpan span) {
    Matcher setting = SETTING.matcher(span.letters());
    if (!setting.matches()) {
      warnings.add(span.remark("skipped " + span.quoted() + ", which is not like b=120."));
      return;
    }
    String key = setting.group(1);
    int value = setting.group(2) == null ? -1 : Integer.parseInt(setting.group(2));
    composer |= key.equals("tempo");
    switch (key) {
      case "d" -> duration = within(value, 1, Note.SHORTEST, duration, span);
      case "o" -> octave = within(value, 0, 9, octave, span);
      case "b", "bpm", "tempo" -> tempo = within(value, 1, FASTEST, tempo, span);
      default -> {} // Some phones add a style or a loop count.
    }
  }

  private int within(int value, int least, int most, int fallback, TextSpan span) {
    if (value >= least && value <= most) {
      return value;
    }
    String range = " is not from " + least + " to " + most;
    warnings.add(span.remark(span.quoted() + range + ", so " + fallback + " is used."));
    return fallback;
  }

  /**
   * Reads the notes. Unless it is strict, a last note that was cut off is left out with a warning.
   */
  Ringtone read(boolean strict) {
    int firstTempo = tempo;
    boolean spaced = composer || (!hasDefaults && !body.text().contains(","));
    List<TextSpan> words = body.split(spaced ? "[,;" + TextSpan.BLANK + "]" : "[,;]");
    List<Note> notes = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      TextSpan word = words.get(i);
      if (DEFAULT.matcher(word.letters()).matches()) {
        set(word);
        continue;
      }
      Note note = parse(word.letters());
      if (note == null && spaced && i + 1 < words.size() && words.get(i + 1).line() > word.line()) {
        // The line was wrapped inside the note.
        note = parse(word.through(words.get(++i)).letters());
      }
      boolean last = i == words.size() - 1 && !notes.isEmpty();
      if (note != null) {
        notes.add(tempo == firstTempo ? note : note.withTempo(tempo));
      } else if (last && !strict && CUT_NOTE.matcher(word.letters()).matches()) {
        warnings.add(word.remark("the tune is cut off, so " + word.quoted() + " is left out."));
      } else {
        String which = "note " + (notes.size() + 1) + ", " + word.quoted();
        throw new BadInputException(word.remark(which + ", is broken. " + fix()));
      }
    }
    if (notes.isEmpty()) {
      throw new BadInputException(body.remark("there are no notes. " + fix()));
    }
    return new Ringtone(LineReader.withQuestionMarks(name), firstTempo, notes);
  }

  private @Nullable Note parse(String word) {
    Matcher parts = NOTE.matcher(word);
    if (!parts.matches()) {
      return null;
    }
    int length = parts.group(1) == null ? duration : Integer.parseInt(parts.group(1));
    char letter = parts.group(2).charAt(0);
    boolean dotted = word.contains(".");
    if (length == 0) {
      return null;
    } else if (letter < 'a' || letter > 'h') {
      return new Note(length, dotted, Note.REST);
    }
    int written = parts.group(3) == null ? -1 : Integer.parseInt(parts.group(3));
    if (composer && (written < 1 || written > 3)) {
      return null;
    }
    int pitchOctave = written < 0 ? octave : written + (composer ? Note.COMPOSER_SHIFT : 0);
    boolean sharp = word.contains("#") || word.contains("_") || word.contains("♯");
    int pitch = Note.pitchOf(letter == 'h' ? 'b' : letter, pitchOctave) + (sharp ? 1 : 0);
    return pitch > Note.HIGHEST ? null : new Note(length, dotted, pitch);
  }

  private String fix() {
    return composer
        ? "Write notes like 4c1 8.#a3 16-, in octaves 1 to 3."
        : "Write notes like c, 8f#, 16a5. and 4p, with commas between them.";
  }
}
