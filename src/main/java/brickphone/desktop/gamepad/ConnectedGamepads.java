package brickphone.desktop.gamepad;

import static java.util.Objects.requireNonNull;

import brickphone.input.Gamepads;
import brickphone.session.Input;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The pads that are plugged in, from SDL's start to its end.
 *
 * <p>One thread must make every call. SDL asks for "the main thread", but only its video, which we
 * never start, needs the process's first. What pads need is one thread throughout: macOS sends
 * their news to the run loop of the thread that called SDL_Init, and updating turns that loop.
 * Apple's GameController framework needs the first thread's loop as well, and AWT runs that.
 */
final class ConnectedGamepads implements AutoCloseable {
  private static final short RUMBLE_STRENGTH = (short) 0xA000;

  private final Sdl sdl;
  private final Gamepads buttons;
  private final Map<Integer, Pointer> pads = new HashMap<>();

  ConnectedGamepads(Sdl sdl, Consumer<Input> session) throws IOException {
    this.sdl = sdl;
    buttons = new Gamepads(Sdl.BUTTONS, session);
    // Ctrl-C must reach the JVM, which finishes recordings.
    sdl.SDL_SetHintWithPriority("SDL_NO_SIGNAL_HANDLERS", "1", Sdl.HINT_OVERRIDE);
    // The window is not SDL's, so it can't tell when we are in front.
    sdl.SDL_SetHint("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
    // Until it must rumble, leave a PlayStation pad in the mode that other programs understand.
    sdl.SDL_SetHint("SDL_JOYSTICK_ENHANCED_REPORTS", "auto");
    if (sdl.SDL_Init(Sdl.INIT_GAMEPAD) == 0) {
      throw new IOException("SDL can't start");
    }
  }

  boolean isEmpty() {
    return pads.isEmpty();
  }

  void poll(boolean listening) {
    // Unlike pumping events, updating is safe off the main thread. It also ends a rumble on time.
    sdl.SDL_UpdateGamepads();
    sdl.SDL_FlushEvents(Sdl.EVENT_FIRST, Sdl.EVENT_LAST);
    List<Integer> present = ids();
    for (int id : List.copyOf(pads.keySet())) {
      if (!present.contains(id)) {
        unplug(id);
      }
    }
    for (int id : present) {
      Pointer handle = pads.containsKey(id) ? null : sdl.SDL_OpenGamepad(id);
      if (handle != null) {
        pads.put(id, handle);
      }
    }
    pads.forEach(
        (id, pad) ->
            buttons.update(
                id,
                button -> sdl.SDL_GetGamepadButton(pad, button) != 0,
                sdl.SDL_GetGamepadAxis(pad, Sdl.AXIS_LEFT_X) / (double) Short.MAX_VALUE,
                sdl.SDL_GetGamepadAxis(pad, Sdl.AXIS_LEFT_Y) / (double) Short.MAX_VALUE,
                listening));
  }

  private void unplug(int id) {
    buttons.unplug(id);
    sdl.SDL_CloseGamepad(requireNonNull(pads.remove(id)));
  }

  void rumble(Duration length) {
    // SDL runs a motor for 65 s at most.
    int millis = (int) Math.min(0xFFFF, length.toMillis());
    short strength = millis == 0 ? 0 : RUMBLE_STRENGTH;
    pads.values().forEach(pad -> sdl.SDL_RumbleGamepad(pad, strength, strength, millis));
  }

  @Override
  public void close() {
    List.copyOf(pads.keySet()).forEach(this::unplug);
    sdl.SDL_Quit();
  }

  private List<Integer> ids() {
    int[] count = {0};
    Pointer array = sdl.SDL_GetGamepads(count);
    if (array == null) {
      return List.of();
    }
    List<Integer> ids = Arrays.stream(array.getIntArray(0, count[0])).boxed().toList();
    sdl.SDL_free(array);
    return ids;
  }
}
