package brickphone.input;

import brickphone.controls.GamepadButton;
import brickphone.session.Input;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;

/** Turns the state of each gamepad, which a front end polls, into presses and releases. */
public final class Gamepads {
  private static final int UNPLUGGED = -1;

  private final List<String> layout;
  private final Consumer<Input> session;
  private final Set<Input.PressButton> down = new HashSet<>();

  /** Those of {@link #down} that the session was told of. */
  private final Set<Input.PressButton> told = new HashSet<>();

  /** The system's id of each pad, by its number. A new pad takes the lowest free number. */
  private final List<Integer> ids = new ArrayList<>();

  /** Takes the names of the buttons in the order of the system's numbers, with spaces between. */
  public Gamepads(String layout, Consumer<Input> session) {
    this.layout = List.of(layout.split(" ", -1));
    this.session = session;
  }

  /**
   * Takes a pad's buttons, and its left stick's axes from -1 to 1. What goes down while the phone
   * is not listening never counts.
   */
  public void update(int id, IntPredicate isDown, double x, double y, boolean listening) {
    for (GamepadButton button : GamepadButton.values()) {
      Input.PressButton press = new Input.PressButton(number(id), button);
      boolean held =
          isDown.test(layout.indexOf(button.word)) || button.isPushed(x, y, down.contains(press));
      boolean changed = held ? down.add(press) : down.remove(press);
      if (held && listening && changed) {
        told.add(press);
        session.accept(press);
      } else if (!(held && listening) && told.remove(press)) {
        session.accept(new Input.Release(press));
      }
    }
  }

  public void unplug(int id) {
    update(id, button -> false, 0, 0, false);
    ids.set(number(id), UNPLUGGED);
  }

  private int number(int id) {
    if (!ids.contains(id) && ids.contains(UNPLUGGED)) {
      ids.set(ids.indexOf(UNPLUGGED), id);
    } else if (!ids.contains(id)) {
      ids.add(id);
    }
    return ids.indexOf(id);
  }
}
