package brickphone.controls;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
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

  static final Set<String> ALL = all();

  private KeyNames() {}

  private static Set<String> all() {
    Set<String> names = new TreeSet<>(MARK_NAMES);
    names.addAll(
        List.of(
            "up down left right enter space tab backspace escape insert delete home end page-up page-down pad-period"
                .split(" ")));
    for (char letter = 'a'; letter <= 'z'; letter++) {
      names.add(String.valueOf(letter));
    }
    for (int number = 0; number < 12; number++) {
      names.addAll(List.of("" + number % 10, "pad-" + number % 10, "f" + (number + 1)));
    }
    return names;
  }

  /** Returns a word if it is the name of a key. */
  public static @Nullable String known(String word) {
    return ALL.contains(word) ? word : null;
  }

  /** Returns the name of the key that types a character, if it has one. */
  public static @Nullable String ofCharacter(char typed) {
    int mark = MARKS.indexOf(typed);
    if (mark >= 0) {
      return MARK_NAMES.get(mark);
    }
    boolean plain = (typed >= '0' && typed <= '9') || (typed >= 'a' && typed <= 'z');
    return plain ? String.valueOf(typed) : null;
  }

  /** Returns what is printed on a key or chord, such as "Page Up" or "Ctrl +". */
  public static String label(String chord, boolean mac) {
    List<String> label = new ArrayList<>();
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
            case "ctrl" -> mac ? "⌘" : name;
            default -> name;
          };
      for (String word : words.split("-", -1)) {
        label.add(Character.toUpperCase(word.charAt(0)) + word.substring(1));
      }
    }
    return String.join(" ", label);
  }
}
