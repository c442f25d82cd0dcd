package brickphone.desktop.gamepad;

import brickphone.api.Key;
import brickphone.session.Action;
import brickphone.session.Command;
import brickphone.session.Input;
import com.sun.jna.Pointer;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** One gamepad: what is held on it, and what that means to the phone. */
final class Gamepad {
  /**
   * A stick counts as pushed past the first, and until it is back inside the second. A round stick
   * reaches 0.71 on both axes at once, so only a deliberate diagonal is two keys.
   */
  private static final double PUSHED = 0.6;

  private static final double STILL_PUSHED = 0.4;
  private static final short RUMBLE_STRENGTH = (short) 0xA000;

  private enum Button {
    UP(Sdl.BUTTON_DPAD_UP, Action.UP),
    DOWN(Sdl.BUTTON_DPAD_DOWN, Action.DOWN),
    LEFT(Sdl.BUTTON_DPAD_LEFT, Action.LEFT),
    RIGHT(Sdl.BUTTON_DPAD_RIGHT, Action.RIGHT),
    A(Sdl.BUTTON_SOUTH, Action.FIRE),
    B(Sdl.BUTTON_EAST, Action.of(Key.C)),
    X(Sdl.BUTTON_WEST, Action.of(Key.ZERO)),
    Y(Sdl.BUTTON_NORTH, Action.of(Key.STAR)),
    START(Sdl.BUTTON_START, Action.of(Key.NAVI)),
    BACK(Sdl.BUTTON_BACK, Action.of(Key.C)),
    LEFT_SHOULDER(Sdl.BUTTON_LEFT_SHOULDER, Command.REWIND),
    RIGHT_SHOULDER(Sdl.BUTTON_RIGHT_SHOULDER, Command.CLIP);

    final int code;
    final Action action;

    Button(int code, Action action) {
      this.code = code;
      this.action = action;
    }
  }

  private record SourceId(Gamepad pad, Button button) {}

  private final Sdl sdl;
  private final Pointer handle;
  private final Consumer<Input> session;
  private final Set<Button> down = EnumSet.noneOf(Button.class);

  /** Those of {@link #down} that the phone was told of. */
  private final Set<Button> told = EnumSet.noneOf(Button.class);

  Gamepad(Sdl sdl, Pointer handle, Consumer<Input> session) {
    this.sdl = sdl;
    this.handle = handle;
    this.session = session;
  }

  /** Passes on what has changed. What goes down while the phone is not listening never counts. */
  void poll(boolean listening) {
    double x = sdl.SDL_GetGamepadAxis(handle, Sdl.AXIS_LEFT_X) / (double) Short.MAX_VALUE;
    double y = sdl.SDL_GetGamepadAxis(handle, Sdl.AXIS_LEFT_Y) / (double) Short.MAX_VALUE;
    for (Button button : Button.values()) {
      boolean held =
          sdl.SDL_GetGamepadButton(handle, button.code) != 0
              || push(button, x, y) > (down.contains(button) ? STILL_PUSHED : PUSHED);
      boolean changed = held ? down.add(button) : down.remove(button);
      if (!held || !listening) {
        release(button);
      } else if (changed) {
        told.add(button);
        session.accept(new Input.Press(new SourceId(this, button), button.action));
      }
    }
  }

  void rumble(int millis) {
    short strength = millis == 0 ? 0 : RUMBLE_STRENGTH;
    sdl.SDL_RumbleGamepad(handle, strength, strength, millis);
  }

  void close() {
    List.copyOf(told).forEach(this::release);
    sdl.SDL_CloseGamepad(handle);
  }

  private static double push(Button button, double x, double y) {
    return switch (button) {
      case UP -> -y;
      case DOWN -> y;
      case LEFT -> -x;
      case RIGHT -> x;
      default -> 0;
    };
  }

  private void release(Button button) {
    if (told.remove(button)) {
      session.accept(new Input.Release(new SourceId(this, button)));
    }
  }
}
