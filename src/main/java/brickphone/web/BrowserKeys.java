package brickphone.web;

import brickphone.controls.KeyNames;
import brickphone.controls.Keystroke;
import java.util.Locale;

/** Turns a browser's key events into keystrokes. */
final class BrowserKeys {
  private BrowserKeys() {}

  /**
   * @param code where the key is, such as "KeyW"
   * @param key what it types, or a name such as "ArrowUp"
   */
  static Keystroke strokeOf(String code, String key, boolean ctrl, boolean shift, boolean alt) {
    String word = key.toLowerCase(Locale.ROOT).replace(" ", "space");
    if (code.matches("Numpad(\\d|Decimal)")) {
      word = code.replace("Numpad", "pad-").replace("Decimal", "period");
    }
    String name = KeyNames.known(word.replace("arrow", "").replace("page", "page-"));
    String place = KeyNames.known(code.replaceFirst("Key|Digit", "").toLowerCase(Locale.ROOT));
    return new Keystroke(
        code, name, place, key.length() == 1 ? key.charAt(0) : 0, ctrl, shift, alt);
  }
}
