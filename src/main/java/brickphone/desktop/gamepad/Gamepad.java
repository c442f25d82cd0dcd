package brickphone.desktop.gamepad;

import brickphone.api.Key;
import brickphone.host.Controls;
import com.sun.jna.Pointer;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** One gamepad: what is held on it, and what that means to the phone. */
final class Gamepad {
  /**
   * A stick counts as pushed past the first, and until it is back inside the second. A round stick
   * reaches 0.71 on both axes at once, so only a deliberate diagonal is two keys.
   */
  private static final double PUSHED = 0.6;

  private static final double STILL_PUSHED = 0.4;
  private static final short RUMBLE_STRENGTH = (short) 0xA000;

  private enum Input {
    UP(Sdl.BUTTON_DPAD_UP),
    DOWN(Sdl.BUTTON_DPAD_DOWN),
    LEFT(Sdl.BUTTON_DPAD_LEFT),
    RIGHT(Sdl.BUTTON_DPAD_RIGHT),
    MAIN(Sdl.BUTTON_SOUTH),
    CANCEL(Sdl.BUTTON_EAST),
    ZERO(Sdl.BUTTON_WEST),
    STAR(Sdl.BUTTON_NORTH),
    START(Sdl.BUTTON_START),
    SELECT(Sdl.BUTTON_BACK),
    REWIND(Sdl.BUTTON_LEFT_SHOULDER),
    CLIP(Sdl.BUTTON_RIGHT_SHOULDER);

    final int button;

    Input(int button) {
      this.button = button;
    }
  }

  private record SourceId(Gamepad pad, Input input) {}

  private final Sdl sdl;
  private final Pointer handle;
  private final Controls controls;
  private final Set<Input> down = EnumSet.noneOf(Input.class);

  /** Those of {@link #down} that the phone was told of. */
  private final Set<Input> told = EnumSet.noneOf(Input.class);

  Gamepad(Sdl sdl, Pointer handle, Controls controls) {
    this.sdl = sdl;
    this.handle = handle;
    this.controls = controls;
  }

  /** Passes on what has changed. What goes down while the phone is not listening never counts. */
  void poll(boolean listening) {
    double x = sdl.SDL_GetGamepadAxis(handle, Sdl.AXIS_LEFT_X) / (double) Short.MAX_VALUE;
    double y = sdl.SDL_GetGamepadAxis(handle, Sdl.AXIS_LEFT_Y) / (double) Short.MAX_VALUE;
    for (Input input : Input.values()) {
      boolean held =
          sdl.SDL_GetGamepadButton(handle, input.button) != 0
              || push(input, x, y) > (down.contains(input) ? STILL_PUSHED : PUSHED);
      boolean changed = held ? down.add(input) : down.remove(input);
      if (!held || !listening) {
        release(input);
      } else if (changed) {
        press(input);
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

  private static double push(Input input, double x, double y) {
    return switch (input) {
      case UP -> -y;
      case DOWN -> y;
      case LEFT -> -x;
      case RIGHT -> x;
      default -> 0;
    };
  }

  private void press(Input input) {
    told.add(input);
    SourceId sourceId = new SourceId(this, input);
    switch (input) {
      case UP -> controls.press(sourceId, Key.TWO, Key.SCROLL_UP);
      case DOWN -> controls.press(sourceId, Key.EIGHT, Key.SCROLL_DOWN);
      case LEFT -> controls.press(sourceId, Key.FOUR, Key.C);
      case RIGHT -> controls.press(sourceId, Key.SIX, Key.NAVI);
      case MAIN -> controls.press(sourceId, Key.FIVE, Key.NAVI);
      case CANCEL, SELECT -> controls.press(sourceId, Key.C, Key.C);
      case ZERO -> controls.press(sourceId, Key.ZERO, Key.ZERO);
      case STAR -> controls.press(sourceId, Key.STAR, Key.STAR);
      case START -> controls.press(sourceId, Key.NAVI, Key.NAVI);
      case REWIND -> controls.rewind(true);
      case CLIP -> controls.run(Controls.Command.CLIP);
    }
  }

  private void release(Input input) {
    if (told.remove(input)) {
      switch (input) {
        case REWIND -> controls.rewind(false);
        case CLIP -> {}
        default -> controls.release(new SourceId(this, input));
      }
    }
  }
}
