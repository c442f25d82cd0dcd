package brickphone.input;

import static java.util.Objects.requireNonNull;

import brickphone.controls.GamepadButton;
import brickphone.session.Input;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;

/** Turns the state of each gamepad, which a front end polls, into presses and releases. */
public final class Gamepads {
  private static final int UNPLUGGED = -1;

  private final List<String> layout;
  private final Consumer<Input> session;
  private final Set<Input.PressButton> down = new HashSet<>();

  /** Those of {@link #down} that the session was told of, each as it was told. */
  private final Map<Input.PressButton, Input.PressButton> told = new HashMap<>();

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
        Input.PressButton owned = new Input.PressButton(press.pad(), button, player(id));
        told.put(press, owned);
        session.accept(owned);
      } else if (!(held && listening) && told.containsKey(press)) {
        session.accept(new Input.Release(requireNonNull(told.remove(press))));
      }
    }
  }

  public void unplug(int id) {
    update(id, button -> false, 0, 0, false);
    ids.set(number(id), UNPLUGGED);
  }

  /** A lone pad is player 2's, which leaves W, A, S and D to player 1. */
  private int player(int id) {
    List<Integer> plugged = ids.stream().filter(each -> each != UNPLUGGED).toList();
    return plugged.size() > 1 && plugged.get(0) == id ? 1 : 2;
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
