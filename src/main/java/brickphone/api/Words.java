package brickphone.api;

import java.util.Locale;

/** Ids, keys and values are single lower-case words, safe in a replay and in a file name. */
final class Words {
  private static final int LONGEST = 40;

  private Words() {}

  static String check(String what, String word) {
    if (word.isEmpty() || !word.equals(from(word))) {
      throw new IllegalArgumentException(
          what + " must be a word of lower-case letters, digits and hyphens, not \"" + word + "\"");
    }
    return word;
  }

  static String from(String text) {
    StringBuilder word = new StringBuilder();
    boolean gap = false;
    for (char c : text.toLowerCase(Locale.ROOT).toCharArray()) {
      if (!Character.isLetterOrDigit(c)) {
        gap = word.length() > 0;
      } else if (word.length() + (gap ? 1 : 0) < LONGEST) {
        word.append(gap ? "-" : "").append(c);
        gap = false;
      }
    }
    return word.length() == 0 ? "app" : word.toString();
  }
}
