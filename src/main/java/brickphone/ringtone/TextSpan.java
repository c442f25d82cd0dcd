package brickphone.ringtone;

import brickphone.text.LineReader;
import brickphone.text.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A part of a ringtone's text that knows its line and column, for messages. */
final class TextSpan {
  /** White space, with the kinds that web pages and old editors leave behind. */
  static final String BLANK = "\\p{Z}\\p{Cc}\\p{Cf}";

  private static final Pattern BLANKS = Pattern.compile("[" + BLANK + "]+");

  private final String whole;
  private final int[] lineStarts;
  private final int start;
  private final int end;

  private TextSpan(String whole, int[] lineStarts, int start, int end) {
    this.whole = whole;
    this.lineStarts = lineStarts;
    this.start = start;
    this.end = end;
  }

  static TextSpan of(String text) {
    String whole =
        text.replace("\uFEFF", "").replaceAll("\r\n|[\r\\x0B\f\\x85\\u2028\\u2029]", "\n");
    int[] lineStarts =
        IntStream.rangeClosed(0, whole.length())
            .filter(at -> at == 0 || whole.charAt(at - 1) == '\n')
            .toArray();
    return new TextSpan(whole, lineStarts, 0, whole.length());
  }

  /** Returns the whole text with some characters replaced. Places are told as in the original. */
  TextSpan withText(String sameLength) {
    return new TextSpan(sameLength, lineStarts, start, end);
  }

  boolean startsBefore(TextSpan other) {
    return start < other.start;
  }

  /** Returns where the line begins that holds a character of the whole text. */
  int startOfLine(int offset) {
    return lineStarts[from(offset).line() - 1];
  }

  String text() {
    return whole.substring(start, end);
  }

  /** Returns the text in lower case, with no white space. */
  String letters() {
    return BLANKS.matcher(text()).replaceAll("").toLowerCase(Locale.ROOT);
  }

  TextSpan part(int from, int to) {
    return new TextSpan(whole, lineStarts, start + from, start + to);
  }

  TextSpan from(int offset) {
    return part(offset, end - start);
  }

  TextSpan through(TextSpan last) {
    return part(0, last.end - start);
  }

  /** Returns the parts between matches of a pattern, trimmed, and without the empty ones. */
  List<TextSpan> split(String separator) {
    List<TextSpan> parts = new ArrayList<>();
    Matcher next = Pattern.compile(separator + "|\\z").matcher(text());
    for (int from = 0; next.find(); from = next.end()) {
      TextSpan part = part(from, next.start());
      if (!part.letters().isEmpty()) {
        Matcher indent = BLANKS.matcher(part.text());
        parts.add(indent.lookingAt() ? part.from(indent.end()) : part);
      }
    }
    return parts;
  }

  int line() {
    int found = Arrays.binarySearch(lineStarts, start);
    return found >= 0 ? found + 1 : -found - 1;
  }

  /** Returns a message that starts with the place of this span. If that is garbled, it says so. */
  String remark(String message) {
    String place = "line " + line() + ", column " + (start - lineStarts[line() - 1] + 1);
    return place
        + ": "
        + message
        + (LineReader.isGarbled(text()) ? " Save the file as UTF-8." : "");
  }

  String quoted() {
    return Spelling.quote(text().strip());
  }
}
