package brickphone.desktop.gamepad;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.Callback;
import com.sun.jna.CallbackReference;
import com.sun.jna.Library;
import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** A pad that SDL takes for a real one. Its buttons and axes have SDL's standard numbers. */
final class VirtualPad {
  interface Joysticks extends Library {
    int SDL_AttachVirtualJoystick(Pointer description);

    byte SDL_DetachVirtualJoystick(int id);

    Pointer SDL_OpenJoystick(int id);

    void SDL_CloseJoystick(Pointer joystick);

    byte SDL_SetJoystickVirtualButton(Pointer joystick, int button, byte down);

    byte SDL_SetJoystickVirtualAxis(Pointer joystick, int axis, short value);

    int SDL_WasInit(int flags);
  }

  interface Motor extends Callback {
    byte invoke(Pointer unused, short low, short high);
  }

  // SDL_VirtualJoystickDesc on a 64-bit system. Its first field, the version, is its size.
  private static final int SIZE = 136;
  private static final int TYPE = 4;
  private static final int AXES = 12;
  private static final int BUTTONS = 14;
  private static final int RUMBLE = 88;
  private static final short TYPE_GAMEPAD = 1;

  /** Each strength that the motor was set to. */
  final BlockingQueue<Integer> rumbles = new LinkedBlockingQueue<>();

  private final Motor motor =
      (unused, low, high) -> {
        rumbles.add(Short.toUnsignedInt(low));
        return 1;
      };
  private final Joysticks sdl;
  private final int id;
  private final Pointer joystick;

  VirtualPad(Joysticks sdl) {
    this.sdl = sdl;
    try (Memory description = new Memory(SIZE)) {
      description.clear();
      description.setInt(0, SIZE);
      description.setShort(TYPE, TYPE_GAMEPAD);
      description.setShort(AXES, (short) 6);
      description.setShort(BUTTONS, (short) 15);
      description.setPointer(RUMBLE, CallbackReference.getFunctionPointer(motor));
      id = sdl.SDL_AttachVirtualJoystick(description);
    }
    joystick = sdl.SDL_OpenJoystick(id);
    assertThat(joystick).isNotNull();
  }

  static Joysticks library(Path cacheFolder) throws IOException {
    return Native.load(SdlLoader.unpack(cacheFolder).toString(), Joysticks.class);
  }

  void button(int button, boolean down) {
    assertThat(sdl.SDL_SetJoystickVirtualButton(joystick, button, (byte) (down ? 1 : 0))).isOne();
  }

  void axis(int axis, double push) {
    assertThat(sdl.SDL_SetJoystickVirtualAxis(joystick, axis, (short) (push * 32_767))).isOne();
  }

  void unplug() {
    assertThat(sdl.SDL_DetachVirtualJoystick(id)).isOne();
    sdl.SDL_CloseJoystick(joystick);
  }
}
