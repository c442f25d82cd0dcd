package brickphone.shell.editor;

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

  private Alphabet() {}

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

  /** Latin-1 has no capital for ß or ÿ, so those stay as they are. */
  static char capital(char c) {
    char capital = Character.toUpperCase(c);
    return has(capital) ? capital : c;
  }
}
