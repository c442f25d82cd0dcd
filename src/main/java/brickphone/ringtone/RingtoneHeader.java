package brickphone.ringtone;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the name and the defaults before a tune's notes. Either may be missing. */
final class RingtoneHeader {
  private static final int RTTTL_TEMPO = 63;
  private static final int COMPOSER_TEMPO = 100;
  private static final int FASTEST = 99_999;

  private static final Pattern KNOWN_KEY = Pattern.compile("(^|,)([dob]|bpm|tempo)=\\d");
  private static final Pattern SETTING = Pattern.compile("([a-z]+)=(?:(\\d{1,9})(?!\\d))?(.*)");
  private static final Pattern COMPOSER_NOTE =
      Pattern.compile("(?i)[" + TextSpan.BLANK + ",]*+\\d++[.#]*+([a-h][.#]*+[1-3]|\\p{Pd})");

  final String name;
  final TextSpan notes;
  final boolean hasDefaults;
  boolean composer;
  int duration = 4;
  int octave = 6;
  int tempo = RTTTL_TEMPO;

  private RingtoneHeader(String name, TextSpan notes, boolean hasDefaults) {
    this.name = name;
    this.notes = notes;
    this.hasDefaults = hasDefaults;
  }

  static RingtoneHeader read(TextSpan tune, boolean guessNotation, List<String> warnings) {
    String text = tune.text();
    int end = endOfDefaults(tune);
    if (end >= 0) {
      int start = text.lastIndexOf(':', end - 1) + 1;
      RingtoneHeader header =
          new RingtoneHeader(text.substring(0, Math.max(0, start - 1)), tune.from(end + 1), true);
      TextSpan settings = tune.part(start, end);
      for (TextSpan setting : settings.split("[,;]|(?<=\\w\\s)(?=[dobDOB]=)")) {
        header.set(setting, warnings);
      }
      return header;
    }
    int colon = text.lastIndexOf(':');
    RingtoneHeader header =
        new RingtoneHeader(text.substring(0, Math.max(0, colon)), tune.from(colon + 1), false);
    if (guessNotation && COMPOSER_NOTE.matcher(header.notes.text()).lookingAt()) {
      header.composer = true;
      header.tempo = COMPOSER_TEMPO;
    }
    return header;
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

  void setTempo(TempoLabels.Label label, List<String> warnings) {
    tempo = within(label.tempo(), 1, FASTEST, tempo, label.span(), warnings);
  }

  /** Takes one default, such as {@code b=120}, from the header or from among the notes. */
  void set(TextSpan span, List<String> warnings) {
    Matcher setting = SETTING.matcher(span.letters());
    if (!setting.matches()) {
      warnings.add(span.remark("skipped " + span.quoted() + ", which is not like b=120."));
      return;
    }
    String key = setting.group(1);
    int value = setting.group(2) == null ? -1 : Integer.parseInt(setting.group(2));
    composer |= key.equals("tempo");
    switch (key) {
      case "d" -> duration = within(value, 1, Note.SHORTEST, duration, span, warnings);
      case "o" -> octave = within(value, 0, 9, octave, span, warnings);
      case "b", "bpm", "tempo" -> tempo = within(value, 1, FASTEST, tempo, span, warnings);
      default -> {} // Some phones add a style or a loop count.
    }
  }

  private static int within(
      int value, int least, int most, int fallback, TextSpan span, List<String> warnings) {
    if (value >= least && value <= most) {
      return value;
    }
    String range = " is not from " + least + " to " + most;
    warnings.add(span.remark(span.quoted() + range + ", so " + fallback + " is used."));
    return fallback;
  }
}
