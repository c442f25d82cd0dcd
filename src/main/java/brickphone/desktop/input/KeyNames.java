package brickphone.desktop.input;

import static java.awt.event.KeyEvent.*;

import brickphone.io.Platform;
import java.awt.event.KeyEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The names that the computer's keys have in the settings file. */
public final class KeyNames {
  private static final String MARKS = "*#,.+-=/\\;'`[]";
  private static final List<String> MARK_NAMES =
      List.of(
          ("star hash comma period plus minus equals slash backslash semicolon quote backquote"
                  + " left-bracket right-bracket")
              .split(" "));

  /** A US keyboard by scan code, which is the same for the same place on every layout. */
  private static final String PLACES = "  1234567890    qwertyuiop    asdfghjkl     zxcvbnm,.";

  private static final Map<Integer, String> BY_CODE = byCode();

  private KeyNames() {}

  static Set<String> all() {
    Set<String> names = new TreeSet<>(BY_CODE.values());
    names.addAll(MARK_NAMES);
    names.add("pad-period");
    return names;
  }

  /** Returns the name of the key that types a character, if it has one. */
  static @Nullable String ofCharacter(char typed) {
    int mark = MARKS.indexOf(typed);
    if (mark >= 0) {
      return MARK_NAMES.get(mark);
    }
    boolean plain = (typed >= '0' && typed <= '9') || (typed >= 'a' && typed <= 'z');
    return plain ? String.valueOf(typed) : null;
  }

  static @Nullable String ofCode(int code) {
    return BY_CODE.get(code);
  }

  static @Nullable String ofPlace(int scanCode) {
    return scanCode < PLACES.length() ? ofCharacter(PLACES.charAt(scanCode)) : null;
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

  /** Returns what is printed on a key or chord, such as "Page Up" or "Ctrl +". */
  public static String label(String chord) {
    StringJoiner label = new StringJoiner(" ");
    for (String name : chord.split("\\+", -1)) {
      int mark = MARK_NAMES.indexOf(name);
      if (mark >= 0) {
        label.add(MARKS.substring(mark, mark + 1));
        continue;
      }
      String words =
          switch (name) {
            case "up" -> "↑";
            case "down" -> "↓";
            case "left" -> "←";
            case "right" -> "→";
            case "escape" -> "esc";
            case "ctrl" -> Platform.MAC ? "⌘" : name;
            default -> name;
          };
      for (String word : words.split("-", -1)) {
        label.add(Character.toUpperCase(word.charAt(0)) + word.substring(1));
      }
    }
    return label.toString();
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
      names.put(KeyEvent.getExtendedKeyCodeForChar(mark), MARK_NAMES.get(MARKS.indexOf(mark)));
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
