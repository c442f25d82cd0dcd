package brickphone.web.input;

import brickphone.session.KeyNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A key of the computer going down, as a browser tells it.
 *
 * @param code where the key is, such as "KeyW"
 * @param key what it types, or a name such as "ArrowUp"
 * @param ctrl Ctrl, or ⌘ on a Mac
 */
public record KeyEvent(String code, String key, boolean ctrl, boolean shift, boolean alt) {
  /** Returns what the key writes in a text, or 0. The number pad's digits stay the phone's keys. */
  public char character() {
    // AltGr is Ctrl and Alt on Windows.
    boolean writes = key.length() == 1 && (!ctrl || alt) && !code.matches("Numpad\\d");
    return writes ? key.charAt(0) : '\0';
  }

  /** Returns the chords that this may stand for, such as "shift+g" and "g", the likeliest first. */
  public List<String> chords() {
    List<String> chords = new ArrayList<>();
    if (alt && !key.equals("#") && !key.equals("*")) {
      return chords;
    }
    String prefix = ctrl && !alt ? "ctrl+" : "";
    for (String name : new @Nullable String[] {byMeaning(), byPlace()}) {
      if (name != null) {
        chords.addAll(shift ? List.of(prefix + "shift+" + name) : List.of());
        chords.add(prefix + name);
      }
    }
    return chords;
  }

  private @Nullable String byMeaning() {
    if (code.matches("Numpad(\\d|Decimal)")) {
      return "pad-" + code.substring("Numpad".length()).replace("Decimal", "period");
    }
    String word = key.toLowerCase(Locale.ROOT);
    if (word.length() == 1) {
      return word.equals(" ") ? "space" : KeyNames.ofCharacter(word.charAt(0));
    }
    return word.replace("arrow", "").replace("page", "page-");
  }

  /** Some layouts have no digits without Shift, and some have no Latin letters. */
  private @Nullable String byPlace() {
    boolean foreign = key.length() == 1 && key.charAt(0) > '~';
    return code.startsWith("Digit") || (foreign && code.startsWith("Key"))
        ? code.substring(code.length() - 1).toLowerCase(Locale.ROOT)
        : null;
  }
}
