package brickphone.ringtone;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the tempo where ringtone pages put it: in brackets after the name, on a line of its own, or
 * after the notes. It blanks each label out, and leaves plain {@code name:notes} for the parser.
 */
final class TempoLabels {
  /** A tempo, and the text that gave it. */
  record Label(TextSpan span, int tempo) {}

  private static final Pattern LABEL =
      Pattern.compile(
          "(?i)[-:,( \\t\\[]{0,9}(?:\\b(?:tempo|bpm|speed)[-=:\\s]{0,9}(\\d{1,9})(?: ?bpm)?|(?<![=\\w])(\\d{1,9}) ?bpm)"
              + "\\b[ \\t]{0,9}[)\\]]?([ \\t]{0,9}:)?");

  /** RTTTL's own defaults. Where they hold a tempo, whatever is in the name is only a name. */
  private static final Pattern DEFAULTS =
      Pattern.compile(
          "(?im)(?:^|:)(?:[\\s,;]{0,9}[a-z]{1,9}\\s{0,9}=\\s{0,9}\\w{0,12}){1,9}[\\s,;]{0,9}:");

  private static final Pattern TEMPO_KEY = Pattern.compile("(?i)\\b(b|bpm|tempo)\\s*=");
  private static final Pattern NOTE =
      Pattern.compile(
          "(?i)\\s{0,99}(\\d{1,3}[.#]{0,2}[a-hp\\p{Pd}][.#\\d]{0,3}(?![\\w:])|[a-hp][.#\\d]{0,3} ?,)");

  final List<Label> labels = new ArrayList<>();

  /** The text without its labels. Every other character is where it was. */
  final TextSpan rest;

  TempoLabels(TextSpan whole) {
    String text = whole.text();
    BitSet inRtttlHeader = rtttlHeaders(whole);
    char[] blanked = text.toCharArray();
    for (Matcher label = LABEL.matcher(text); label.find(); ) {
      int digits = label.group(1) == null ? 2 : 1;
      if (!inRtttlHeader.get(label.start(digits))) {
        labels.add(
            new Label(
                whole.part(label.start(), label.end()), Integer.parseInt(label.group(digits))));
        Arrays.fill(blanked, label.start(), label.end(), ' ');
        if (label.group(3) != null || startsWithNote(text, label.end())) {
          blanked[endOfName(whole, label.start())] = ':';
        }
      }
    }
    rest = whole.withText(new String(blanked));
  }

  private static BitSet rtttlHeaders(TextSpan whole) {
    BitSet headers = new BitSet();
    for (Matcher defaults = DEFAULTS.matcher(whole.text()); defaults.find(); ) {
      if (TEMPO_KEY.matcher(defaults.group()).find()) {
        headers.set(whole.startOfLine(defaults.start()), defaults.end());
      }
    }
    return headers;
  }

  /** A label on a line of its own has the tune's name above it, unless notes are there. */
  private static int endOfName(TextSpan whole, int label) {
    if (label == 0 || whole.startOfLine(label) < label) {
      return label;
    }
    int above = whole.startOfLine(label - 1);
    String line = whole.part(above, label).text().strip();
    if (line.endsWith(":")) {
      return above + whole.part(above, label).text().lastIndexOf(':');
    }
    return startsWithNote(line, line.lastIndexOf(':') + 1) ? label : label - 1;
  }

  static boolean startsWithNote(String text, int from) {
    return NOTE.matcher(text).region(from, text.length()).lookingAt();
  }
}
