package brickphone.session;

import brickphone.api.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The words for the commands and their keys as things stand, for a toolbar and a key sheet. */
public record CommandLabels(KeyMap keys, Command.State state) {
  /** A row of the key sheet. One with no keys is a heading. */
  public record Row(String title, List<String> keys) {}

  public String title(Command command) {
    return command.button(state).label();
  }

  /** Returns the keys of the phone, and then those of the commands that a front end has. */
  public List<Row> sheet(Predicate<Command> offered) {
    List<Row> rows = new ArrayList<>(List.of(new Row("PHONE", List.of())));
    add(rows, "Up (2)", keys.labels(Action.UP));
    add(rows, "Left (4)", keys.labels(Action.LEFT));
    add(rows, "Down (8)", keys.labels(Action.DOWN));
    add(rows, "Right (6)", keys.labels(Action.RIGHT));
    add(rows, "Fire (5)", keys.labels(Action.FIRE));
    add(rows, "Navi: choose, pause", keys.labels(Action.SELECT));
    add(rows, "Navi", keys.labels(Action.of(Key.NAVI)));
    add(rows, "C: erase", keys.labels(Action.of(Key.C)));
    add(rows, "Go back, pause", keys.labels(Action.BACK));
    addDigits(rows);
    add(rows, "Star", keys.labels(Action.of(Key.STAR)));
    add(rows, "Hash", keys.labels(Action.of(Key.HASH)));
    add(rows, "Scroll up", keys.labels(Action.of(Key.SCROLL_UP)));
    add(rows, "Scroll down", keys.labels(Action.of(Key.SCROLL_DOWN)));
    for (Command.Group group : Command.Group.values()) {
      rows.add(new Row(group.name(), List.of()));
      for (Command command : Command.values()) {
        if (command.group == group && offered.test(command)) {
          add(rows, title(command), keys.labels(command));
        }
      }
    }
    return rows;
  }

  private void addDigits(List<Row> rows) {
    rows.add(new Row("Digits", List.of("0 – 9", "Number pad")));
    for (int digit = 0; digit <= 9; digit++) {
      List<String> others = keys.labels(Action.of(Key.values()[digit]));
      others.removeAll(List.of(Integer.toString(digit), "Pad " + digit));
      add(rows, "Digit " + digit, others);
    }
  }

  private static void add(List<Row> rows, String title, List<String> labels) {
    if (!labels.isEmpty()) {
      rows.add(new Row(title, labels));
    }
  }
}
