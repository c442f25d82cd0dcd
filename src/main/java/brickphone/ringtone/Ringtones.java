package brickphone.ringtone;

import brickphone.text.BadInputException;
import brickphone.text.LineReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The tunes in a text, and warnings about what had to be guessed.
 *
 * <p>An error is a {@link BadInputException}. Its message, like a warning, starts with the place:
 * {@code line 2, column 31: ...}.
 */
public record Ringtones(List<Ringtone> tunes, List<String> warnings) {
  public static final int LIMIT_MEGABYTES = 1;

  /** What {@link Ringtone#toRtttl} writes after the name. */
  private static final Pattern AFTER_NAME = Pattern.compile(":d=\\d+,o=\\d,b=\\d+:[^:]*$");

  public Ringtones {
    tunes = List.copyOf(tunes);
    warnings = List.copyOf(warnings);
  }

  /** Reads one or more tunes, each in RTTTL or Composer text. */
  public static Ringtones read(String text) {
    if (text.strip().length() > LIMIT_MEGABYTES << 20) {
      throw new BadInputException("it is over the limit of " + LIMIT_MEGABYTES + " MB.");
    }
    return read(text, /* guessNotation= */ true, /* strict= */ false);
  }

  /** Reads a line of the phone's own list. In one that the phone wrote, any name is only a name. */
  public static Ringtones readStored(String line) {
    Matcher rest = AFTER_NAME.matcher(line);
    int nameEnd = rest.find() ? rest.start() : 0;
    // Spaces stand in for the name, so that a message gives the right column.
    Ringtones read = read(" ".repeat(nameEnd) + line.substring(nameEnd));
    Ringtone.checkLength(read.tunes);
    Ringtone tune = read.tunes.get(0);
    return new Ringtones(
        List.of(nameEnd == 0 ? tune : tune.withName(line.substring(0, nameEnd))), read.warnings);
  }

  /**
   * Reads an app's tune. It refuses one that is cut off, and notes with no header are RTTTL unless
   * spaces alone part them.
   */
  public static Ringtones readRtttl(String text) {
    return read(text, text.strip().contains(" ") && !text.contains(","), /* strict= */ true);
  }

  private static Ringtones read(String text, boolean guessNotation, boolean strict) {
    List<Ringtone> tunes = new ArrayList<>();
    List<String> warnings = new ArrayList<>();
    TempoLabels page = new TempoLabels(TextSpan.of(text));
    Deque<TempoLabels.Label> labels = new ArrayDeque<>(page.labels);
    List<TextSpan> spans = split(page.rest);
    for (int i = 0; i < spans.size(); i++) {
      RingtoneHeader header = RingtoneHeader.read(spans.get(i), guessNotation, warnings);
      if (LineReader.isGarbled(header.name)) {
        warnings.add(spans.get(i).remark("the name has a ? for each byte that is not UTF-8."));
      }
      boolean last = i == spans.size() - 1;
      // One label is this tune's. If the text opens with one, the next is the next tune's.
      if (!labels.isEmpty() && (last || labels.element().span().startsBefore(spans.get(i + 1)))) {
        header.setTempo(labels.remove(), warnings);
      }
      tunes.add(NoteParser.read(header, strict, warnings));
    }
    labels.forEach(label -> warnings.add(label.span().remark("skipped a second tempo.")));
    if (tunes.isEmpty()) {
      throw new BadInputException(
          "there are no notes. A tune looks like Scale:d=4,o=5,b=120:c,d,e,8f");
    }
    return new Ringtones(tunes, warnings);
  }

  /** A line with a colon starts a tune, unless it is the rest of a header that was wrapped. */
  private static List<TextSpan> split(TextSpan text) {
    List<TextSpan> tunes = new ArrayList<>();
    boolean inHeader = false;
    boolean hasColon = false;
    for (TextSpan line : text.split("\n")) {
      String letters = line.letters();
      int colon = letters.lastIndexOf(':');
      boolean continues = inHeader || letters.startsWith(hasColon ? "=" : ":");
      if (tunes.isEmpty() || (colon >= 0 && !continues)) {
        tunes.add(line);
        inHeader = false;
        hasColon = false;
      } else {
        tunes.add(tunes.remove(tunes.size() - 1).through(line));
      }
      if (colon >= 0) {
        String tail = letters.substring(colon + 1);
        boolean afterDefaults = hasColon || letters.contains("=") || letters.endsWith("::");
        // After a colon that ends the defaults, an = belongs to a change among the notes.
        boolean closed = hasColon || letters.substring(0, colon).matches(".*:.*=.*|[dob]=.*,.*");
        inHeader = (tail.contains("=") && !closed) || (tail.isEmpty() && !afterDefaults);
        hasColon = true;
      } else if (TempoLabels.startsWithNote(line.text(), 0)) {
        inHeader = false;
      }
    }
    return tunes;
  }
}
