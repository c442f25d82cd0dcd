package brickphone.shell.editor;

import java.text.Normalizer;
import java.util.List;

/** The characters that can be written, and where they are on the keypad. */
public final class Alphabet {
  /** What the grid of symbols offers. With the keys' letters, that makes all of Latin-1. */
  static final String SYMBOLS =
      ".,'?!\"-()@/:_;+&%*=<>£€$¥¤[]{}\\~^¡¿§#|`¢°±×÷«»…·©®¼½¾¹²³ªºµ¶¬¦¨¯´¸\u00AD";

  private static final List<String> KEYS =
      List.of(
          " 0",
          ".,?!'\"-()@/:1",
          "abc2äàáâãåæç",
          "def3éèêëð",
          "ghi4íìîï",
          "jkl5",
          "mno6öñóòôõø",
          "pqrs7ß",
          "tuv8üúùûþ",
          "wxyz9ýÿ");

  /** Word processors write the first of these, for which the phone has the second. */
  private static final String TYPOGRAPHIC = "‘’‚‛′ʼ“”„‟″‐‑‒–—―−";

  private static final String PLAIN = "''''''\"\"\"\"\"-------";

  private Alphabet() {}

  /**
   * Returns text from outside as the phone would write it: on one line, with whole accented
   * letters, plain spaces, quotes and dashes, and nothing unseen. Other characters stay as they
   * are.
   */
  public static String clean(String text) {
    String line = text.replaceAll("[\\t-\\r\\x85\\u2028\\u2029]+", " ");
    StringBuilder clean = new StringBuilder();
    for (char c : Normalizer.normalize(line, Normalizer.Form.NFC).toCharArray()) {
      clean.append(plain(c));
    }
    return clean.toString().strip();
  }

  /** Returns what the phone writes for one character, such as "fi" for that ligature. */
  static String plain(char c) {
    if (has(c)) {
      return String.valueOf(c);
    } else if (TYPOGRAPHIC.indexOf(c) >= 0) {
      return String.valueOf(PLAIN.charAt(TYPOGRAPHIC.indexOf(c)));
    } else if (Character.getType(c) == Character.FORMAT) {
      return "";
    }
    String simpler = Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFKC);
    return simpler.chars().allMatch(part -> has((char) part)) ? simpler : String.valueOf(c);
  }

  public static boolean has(char c) {
    return keyOf(c) >= 0 || SYMBOLS.indexOf(c) >= 0;
  }

  /** Returns what a digit's key gives, tap by tap. */
  static String on(int digit) {
    return KEYS.get(digit);
  }

  /** Returns the digit whose key has a character, in either case, or -1. */
  static int keyOf(char c) {
    for (int digit = 0; c <= 'ÿ' && digit < KEYS.size(); digit++) {
      if (on(digit).indexOf(Character.toLowerCase(c)) >= 0) {
        return digit;
      }
    }
    return -1;
  }

  /** Returns the digits that spell a word, with -1 for a character that no key has. */
  static String keysOf(String word) {
    StringBuilder keys = new StringBuilder();
    word.chars().forEach(c -> keys.append(keyOf((char) c)));
    return keys.toString();
  }

  /** Latin-1 has no capital for ß or ÿ, so those stay as they are. */
  static char capital(char c) {
    char capital = Character.toUpperCase(c);
    return has(capital) ? capital : c;
  }
}
