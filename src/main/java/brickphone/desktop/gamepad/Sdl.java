package brickphone.desktop.gamepad;

import com.sun.jna.Library;
import com.sun.jna.Pointer;
import org.jspecify.annotations.Nullable;

/**
 * The part of SDL 3.4 that we call, under its own names.
 *
 * <p>C's {@code bool} is one byte and JNA's {@code boolean} is four, so it is a {@code byte} here.
 * No struct crosses over, so no layout can differ between systems.
 */
interface Sdl extends Library {
  int INIT_GAMEPAD = 0x2000;
  int HINT_OVERRIDE = 2;
  int EVENT_FIRST = 0;
  int EVENT_LAST = 0xFFFF;

  int AXIS_LEFT_X = 0;
  int AXIS_LEFT_Y = 1;

  /** Our names for the values of SDL_GamepadButton, in their order. */
  String BUTTONS =
      "a b x y back guide start left-stick right-stick left-shoulder right-shoulder"
          + " up down left right";

  byte SDL_SetHint(String name, String value);

  byte SDL_SetHintWithPriority(String name, String value, int priority);

  byte SDL_Init(int flags);

  void SDL_Quit();

  void SDL_UpdateGamepads();

  void SDL_FlushEvents(int minType, int maxType);

  /** Returns an array of 32-bit ids, for {@link #SDL_free}. */
  @Nullable Pointer SDL_GetGamepads(int[] count);

  void SDL_free(Pointer memory);

  @Nullable Pointer SDL_OpenGamepad(int id);

  void SDL_CloseGamepad(Pointer gamepad);

  byte SDL_GetGamepadButton(Pointer gamepad, int button);

  short SDL_GetGamepadAxis(Pointer gamepad, int axis);

  /** The strengths of the two motors are unsigned. */
  byte SDL_RumbleGamepad(Pointer gamepad, short low, short high, int millis);
}
