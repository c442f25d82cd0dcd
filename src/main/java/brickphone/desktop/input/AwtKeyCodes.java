package brickphone.desktop.input;

import static java.awt.event.KeyEvent.*;
import static java.util.Objects.requireNonNull;

import brickphone.session.KeyNames;
import java.awt.event.KeyEvent;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds a key's name in the settings file from AWT's key code or the system's scan code. */
final class AwtKeyCodes {
  /** A US keyboard by scan code, which is the same for the same place on every layout. */
  private static final String PLACES = "  1234567890    qwertyuiop    asdfghjkl     zxcvbnm,.";

  /** macOS gives no scan code, and gives a letter outside ASCII this code plus its character. */
  private static final int MAC_LETTERS = 0x01000000;

  /** The letters of a Mac's layouts, each with the US keys that are in the same places. */
  private static final String[][] MAC_LAYOUTS = {
    {"йцукенгшщзфывапролдячсмитьбюіў", "qwertyuiopasdfghjklzxcvbnm,.so"},
    {"ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"},
    {"éèçà", "2790"}
  };

  private static final Map<Integer, String> BY_CODE = byCode();

  private AwtKeyCodes() {}

  /** Turns a Mac's code for a letter into that of the US key in its place, whatever Shift does. */
  static int portable(int code) {
    if (code < MAC_LETTERS) {
      return code;
    }
    int letter = Character.toLowerCase(code - MAC_LETTERS);
    for (String[] layout : MAC_LAYOUTS) {
      int at = layout[0].indexOf(letter);
      if (at >= 0) {
        return KeyEvent.getExtendedKeyCodeForChar(layout[1].charAt(at));
      }
    }
    return MAC_LETTERS + letter;
  }

  static @Nullable String ofCode(int code) {
    return BY_CODE.get(code);
  }

  static @Nullable String ofPlace(int scanCode) {
    return scanCode < PLACES.length() ? KeyNames.ofCharacter(PLACES.charAt(scanCode)) : null;
  }

  /** Names a key of the number pad alike with NumLock on and off. */
  static @Nullable String ofPadCode(int code) {
    return switch (code) {
      case VK_INSERT -> "pad-0";
      case VK_END -> "pad-1";
      case VK_DOWN, VK_KP_DOWN -> "pad-2";
      case VK_PAGE_DOWN -> "pad-3";
      case VK_LEFT, VK_KP_LEFT -> "pad-4";
      case VK_BEGIN, VK_CLEAR -> "pad-5";
      case VK_RIGHT, VK_KP_RIGHT -> "pad-6";
      case VK_HOME -> "pad-7";
      case VK_UP, VK_KP_UP -> "pad-8";
      case VK_PAGE_UP -> "pad-9";
      case VK_DECIMAL, VK_SEPARATOR, VK_DELETE -> "pad-period";
      case VK_MULTIPLY -> "star";
      case VK_DIVIDE -> "slash";
      case VK_ADD -> "plus";
      case VK_SUBTRACT -> "minus";
      default -> ofCode(code);
    };
  }

  private static Map<Integer, String> byCode() {
    Map<Integer, String> names = new HashMap<>();
    for (char letter = 'a'; letter <= 'z'; letter++) {
      names.put(VK_A + letter - 'a', String.valueOf(letter));
    }
    for (int digit = 0; digit <= 9; digit++) {
      names.put(VK_0 + digit, Integer.toString(digit));
      names.put(VK_NUMPAD0 + digit, "pad-" + digit);
    }
    for (int number = 1; number <= 12; number++) {
      names.put(VK_F1 + number - 1, "f" + number);
    }
    // Where Ctrl is down, some systems give these no character.
    for (char mark : ",.-=/\\;[]".toCharArray()) {
      names.put(
          KeyEvent.getExtendedKeyCodeForChar(mark), requireNonNull(KeyNames.ofCharacter(mark)));
    }
    names.put(VK_PLUS, "plus");
    names.put(VK_UP, "up");
    names.put(VK_DOWN, "down");
    names.put(VK_LEFT, "left");
    names.put(VK_RIGHT, "right");
    names.put(VK_ENTER, "enter");
    names.put(VK_SPACE, "space");
    names.put(VK_TAB, "tab");
    names.put(VK_BACK_SPACE, "backspace");
    names.put(VK_ESCAPE, "escape");
    names.put(VK_INSERT, "insert");
    names.put(VK_DELETE, "delete");
    names.put(VK_HOME, "home");
    names.put(VK_END, "end");
    names.put(VK_PAGE_UP, "page-up");
    names.put(VK_PAGE_DOWN, "page-down");
    return names;
  }
}
