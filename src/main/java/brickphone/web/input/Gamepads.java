package brickphone.web.input;

import brickphone.session.GamepadButton;
import brickphone.session.Input;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** Turns the state of each gamepad, in the browser's standard layout, into presses and releases. */
public final class Gamepads {
  private record Source(int pad, GamepadButton button) {}

  private final Consumer<Input> session;
  private final Set<Source> down = new HashSet<>();

  public Gamepads(Consumer<Input> session) {
    this.session = session;
  }

  /** Takes a bit for each button that is down, and the left stick's axes from -1 to 1. */
  public void update(int pad, int buttons, double x, double y) {
    for (GamepadButton button : GamepadButton.values()) {
      Source source = new Source(pad, button);
      boolean held =
          (buttons >> index(button) & 1) != 0 || button.isPushed(x, y, down.contains(source));
      if (held && down.add(source)) {
        session.accept(new Input.PressButton(source, button));
      } else if (!held && down.remove(source)) {
        session.accept(new Input.Release(source));
      }
    }
  }

  private static int index(GamepadButton button) {
    return switch (button) {
      case A -> 0;
      case B -> 1;
      case X -> 2;
      case Y -> 3;
      case LEFT_SHOULDER -> 4;
      case RIGHT_SHOULDER -> 5;
      case BACK -> 8;
      case START -> 9;
      case LEFT_STICK -> 10;
      case RIGHT_STICK -> 11;
      case UP -> 12;
      case DOWN -> 13;
      case LEFT -> 14;
      case RIGHT -> 15;
    };
  }
}
