package brickphone.replay;

import brickphone.text.BadInputException;
import brickphone.text.Json;
import brickphone.text.LineReader;
import brickphone.text.Spelling;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The words of one line of a replay, taken from the left. A # starts a comment. */
final class ReplayLine {
  private final String text;
  private int at;

  ReplayLine(String text) {
    this.text = text;
  }

  /** Returns the next word in lower case, or "" at the end. */
  String word() {
    skipGap();
    int start = at;
    while (at < text.length() && !isGap(text.charAt(at)) && text.charAt(at) != '#') {
      at++;
    }
    return takenSince(start).toLowerCase(Locale.ROOT);
  }

  private String takenSince(int start) {
    String taken = text.substring(start, at);
    if (LineReader.isGarbled(taken)) {
      throw new BadInputException(LineReader.NOT_UTF_8);
    }
    return taken;
  }

  /** Returns the next word, which must be there. */
  String word(String wanted) {
    String word = word();
    if (word.isEmpty()) {
      throw new BadInputException(wanted + " is missing.");
    }
    return word;
  }

  /** Returns the next word where a key is due, so that # is one. */
  String keyWord() {
    return take('#') ? "#" : word("a key, such as 5,");
  }

  /** Returns the rest of the words, with one space between them. */
  String rest(String wanted) {
    StringBuilder rest = new StringBuilder(word(wanted));
    for (String word = word(); !word.isEmpty(); word = word()) {
      rest.append(' ').append(word);
    }
    return rest.toString();
  }

  long number(String wanted, long least, long most) {
    String word = word(wanted);
    try {
      long number = Long.parseLong(word);
      if (number >= least && number <= most) {
        return number;
      }
    } catch (NumberFormatException e) {
      // The message below serves for this too.
    }
    throw new BadInputException(
        wanted
            + " must be a whole number from "
            + least
            + " to "
            + most
            + ", not "
            + Spelling.quote(word)
            + ".");
  }

  String jsonString() {
    skipGap();
    StringBuilder string = new StringBuilder();
    int start = at;
    at = Json.unquote(text, start, string);
    takenSince(start);
    return string.toString();
  }

  /** Returns the row of a picture that this line holds, or null if it holds none. */
  @Nullable String pictureRow() {
    if (!take('|')) {
      return null;
    }
    int start = at;
    while (at < text.length() && (text.charAt(at) == '#' || text.charAt(at) == '.')) {
      at++;
    }
    String row = text.substring(start, at);
    take('|');
    return row;
  }

  boolean startsPictureRow() {
    return !isEmpty() && text.charAt(at) == '|';
  }

  boolean isEmpty() {
    skipGap();
    return at == text.length() || text.charAt(at) == '#';
  }

  void end() {
    if (!isEmpty()) {
      throw new BadInputException(
          "didn't expect " + Spelling.quote(word()) + " here. Put a # before a comment.");
    }
  }

  private boolean take(char c) {
    skipGap();
    boolean there = at < text.length() && text.charAt(at) == c;
    at += there ? 1 : 0;
    return there;
  }

  private void skipGap() {
    while (at < text.length() && isGap(text.charAt(at))) {
      at++;
    }
  }

  /** Besides spaces of every kind: what pasting leaves unseen, and the end-of-file mark of DOS. */
  private static boolean isGap(char c) {
    return c == '='
        || c == 0x1A
        || Character.isWhitespace(c)
        || Character.isSpaceChar(c)
        || Character.getType(c) == Character.FORMAT;
  }
}
