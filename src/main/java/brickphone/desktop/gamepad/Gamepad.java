package brickphone.desktop.gamepad;

import brickphone.session.GamepadButton;
import brickphone.session.Input;
import com.sun.jna.Pointer;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** One gamepad: what is held on it, and what that means to the phone. */
final class Gamepad {
  private static final short RUMBLE_STRENGTH = (short) 0xA000;

  private record SourceId(Gamepad pad, GamepadButton button) {}

  private final Sdl sdl;
  private final Pointer handle;
  private final Consumer<Input> session;
  private final Set<GamepadButton> down = EnumSet.noneOf(GamepadButton.class);

  /** Those of {@link #down} that the phone was told of. */
  private final Set<GamepadButton> told = EnumSet.noneOf(GamepadButton.class);

  Gamepad(Sdl sdl, Pointer handle, Consumer<Input> session) {
    this.sdl = sdl;
    this.handle = handle;
    this.session = session;
  }

  /** Passes on what has changed. What goes down while the phone is not listening never counts. */
  void poll(boolean listening) {
    double x = sdl.SDL_GetGamepadAxis(handle, Sdl.AXIS_LEFT_X) / (double) Short.MAX_VALUE;
    double y = sdl.SDL_GetGamepadAxis(handle, Sdl.AXIS_LEFT_Y) / (double) Short.MAX_VALUE;
    for (GamepadButton button : GamepadButton.values()) {
      boolean held =
          sdl.SDL_GetGamepadButton(handle, sdlButton(button)) != 0
              || button.isPushed(x, y, down.contains(button));
      boolean changed = held ? down.add(button) : down.remove(button);
      if (!held || !listening) {
        release(button);
      } else if (changed) {
        told.add(button);
        session.accept(new Input.PressButton(new SourceId(this, button), button));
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

  private static int sdlButton(GamepadButton button) {
    return switch (button) {
      case UP -> Sdl.BUTTON_DPAD_UP;
      case DOWN -> Sdl.BUTTON_DPAD_DOWN;
      case LEFT -> Sdl.BUTTON_DPAD_LEFT;
      case RIGHT -> Sdl.BUTTON_DPAD_RIGHT;
      case A -> Sdl.BUTTON_SOUTH;
      case B -> Sdl.BUTTON_EAST;
      case X -> Sdl.BUTTON_WEST;
      case Y -> Sdl.BUTTON_NORTH;
      case START -> Sdl.BUTTON_START;
      case BACK -> Sdl.BUTTON_BACK;
      case LEFT_SHOULDER -> Sdl.BUTTON_LEFT_SHOULDER;
      case RIGHT_SHOULDER -> Sdl.BUTTON_RIGHT_SHOULDER;
      case LEFT_STICK -> Sdl.BUTTON_LEFT_STICK;
      case RIGHT_STICK -> Sdl.BUTTON_RIGHT_STICK;
    };
  }

  private void release(GamepadButton button) {
    if (told.remove(button)) {
      session.accept(new Input.Release(new SourceId(this, button)));
    }
  }
}
