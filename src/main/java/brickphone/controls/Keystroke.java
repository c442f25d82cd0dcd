package brickphone.controls;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A key of the computer going down, in the words of {@link KeyNames}.
 *
 * @param id is the same for a press and its release, whatever the modifiers do between them
 * @param name what is printed on the key, if it has a name
 * @param place the name of the key that a US keyboard has in that place, if the system tells it
 * @param typed the character that the system gives it, or 0
 * @param ctrl Ctrl, or ⌘ on a Mac
 * @param alt Alt, or any other modifier that belongs to the system
 */
public record Keystroke(
    Object id,
    @Nullable String name,
    @Nullable String place,
    char typed,
    boolean ctrl,
    boolean shift,
    boolean alt) {

  /** Returns what the key writes in a text, or 0. The number pad's digits stay the phone's keys. */
  public char character() {
    // AltGr is Ctrl and Alt on Windows, and a Mac's Option types anything but plain letters.
    boolean shortcut = ctrl ? !alt : alt && String.valueOf(typed).matches("[\\w ]");
    boolean padDigit = isOnPad() && Character.isDigit(typed);
    return shortcut || padDigit || Character.isISOControl(typed) ? '\0' : typed;
  }

  /** Returns the chords that this may stand for, such as "shift+g" and "g", the likeliest first. */
  public List<String> chords() {
    if (alt) {
      // Alt belongs to the system, except that AltGr and Option type these two on some layouts.
      return typed == '#' ? List.of("hash") : typed == '*' ? List.of("star") : List.of();
    }
    // Some layouts have no digits without Shift, and some have no Latin letters.
    boolean foreign = name == null && (typed > '~' || typed < ' ');
    boolean byPlace = foreign || (place != null && place.matches("\\d"));
    String byCharacter = isOnPad() ? null : KeyNames.ofCharacter(typed);
    String prefix = ctrl ? "ctrl+" : "";
    List<String> chords = new ArrayList<>();
    for (String key : new @Nullable String[] {byCharacter, name, byPlace ? place : null}) {
      if (key != null) {
        chords.addAll(shift ? List.of(prefix + "shift+" + key) : List.of());
        chords.add(prefix + key);
      }
    }
    return chords;
  }

  /** Returns the same, but W, A, S and D are the keys in those places, where places are known. */
  List<String> chordsWithWasdByPlace() {
    if (place == null || ctrl || alt) {
      return chords();
    }
    return place.matches("[wasd]")
        ? List.of(place)
        : chords().stream().filter(chord -> !chord.matches("[wasd]")).toList();
  }

  private boolean isOnPad() {
    return name != null && name.startsWith("pad-");
  }
}
