package brickphone.controls;

import brickphone.api.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a toolbar and a key sheet show as things stand.
 *
 * @param lacking the commands that the front end's devices can't do
 */
public record CommandLabels(KeyMap keys, Command.State state, Set<Command> lacking) {
  /** A row of the key sheet. One with no keys is a heading. */
  public record Row(String title, List<String> keys) {}

  public String title(Command command) {
    return command.button(state).label();
  }

  public List<Command> toolbar() {
    return offered().filter(command -> command.button(state).icon() != null).toList();
  }

  /** Returns the keys of the phone, and then those of the commands, group by group. */
  public List<Row> sheet() {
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
    for (Command command : offered().filter(each -> !keys.labels(each).isEmpty()).toList()) {
      Row heading = new Row(command.group.name(), List.of());
      if (!rows.contains(heading)) {
        rows.add(heading);
      }
      add(rows, title(command), keys.labels(command));
    }
    return rows;
  }

  private Stream<Command> offered() {
    return Stream.of(Command.values()).filter(command -> !lacking.contains(command));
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
