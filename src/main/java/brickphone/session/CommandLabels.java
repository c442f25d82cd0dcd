package brickphone.session;

import brickphone.api.Key;
import java.util.ArrayList;
import java.util.List;

/** The words for the commands and their keys as things stand, for a toolbar and a key sheet. */
public record CommandLabels(KeyMap keys, Command.State state) {
  public String title(Command command) {
    return command.button(state).label();
  }

  /** Returns what a newcomer needs, such as "Enter selects · arrows steer · F1 keys". */
  public String hint() {
    List<String> hint = new ArrayList<>();
    keys.labels(Action.of(Key.NAVI)).stream().limit(1).forEach(key -> hint.add(key + " selects"));
    if (keys.labels(Action.UP).contains("↑")) {
      hint.add("arrows steer");
    }
    keys.labels(Command.HELP).stream().limit(1).forEach(key -> hint.add(key + " keys"));
    return String.join("  ·  ", hint);
  }
}
