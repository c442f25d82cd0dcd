package brickphone.desktop.gamepad;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.controls.Action;
import brickphone.controls.KeyMap;
import brickphone.session.Input;
import brickphone.shell.settings.Settings;
import brickphone.testing.Jar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class SdlTest {
  private static final int DPAD_LEFT = 13;

  @TempDir static Path folder;

  private final Path cache = folder.resolve("Jeux é 蛇 #1 100%".replaceAll(unspellable(), "x"));
  private final BlockingQueue<String> calls = new LinkedBlockingQueue<>();
  private final Map<Object, Object> sources = new HashMap<>();
  private final Consumer<Input> session = this::note;

  private static String unspellable() {
    return System.getProperty("sun.jnu.encoding").equals("UTF-8") ? "\\t" : "\\P{ASCII}";
  }

  private void note(Input input) {
    if (input instanceof Input.PressButton press) {
      Action action = new KeyMap(new Settings(Map.of()), false).action(press.button());
      sources.put(press, action instanceof Action.PhoneKey key ? key.inGame() : action);
      calls.add(
          action instanceof Action.PhoneKey key
              ? key.inGame() + "/" + key.inMenus()
              : action.toString());
    } else {
      calls.add("release " + sources.remove(((Input.Release) input).sourceId()));
    }
  }

  private ConnectedGamepads start() throws IOException {
    return new ConnectedGamepads(SdlLoader.load(cache), session);
  }

  private VirtualPad plug() throws IOException {
    return new VirtualPad(VirtualPad.library(cache));
  }

  private List<String> poll(ConnectedGamepads pads, boolean listening) {
    pads.poll(listening);
    List<String> made = new ArrayList<>();
    calls.drainTo(made);
    return made;
  }

  @ParameterizedTest
  @CsvSource({
    "11, TWO/SCROLL_UP, release TWO",
    "12, EIGHT/SCROLL_DOWN, release EIGHT",
    "13, FOUR/C, release FOUR",
    "14, SIX/NAVI, release SIX",
    "0, FIVE/NAVI, release FIVE",
    "1, C/C, release C",
    "2, ZERO/ZERO, release ZERO",
    "3, STAR/STAR, release STAR",
    "4, C/C, release C",
    "6, NAVI/NAVI, release NAVI",
    "9, REWIND, release REWIND",
    "10, CLIP, release CLIP"
  })
  void aButtonActsOnceHoweverLongItIsHeld(int button, String down, String up) throws IOException {
    try (ConnectedGamepads pads = start()) {
      VirtualPad pad = plug();
      pad.button(button, true);
      assertThat(poll(pads, true)).containsExactly(down);
      assertThat(poll(pads, true)).isEmpty();
      pad.button(button, false);
      assertThat(String.join(",", poll(pads, true))).isEqualTo(up);
      pad.unplug();
    }
  }

  @Test
  void theLeftStickSteers() throws IOException {
    try (ConnectedGamepads pads = start()) {
      VirtualPad pad = plug();
      pad.axis(Sdl.AXIS_LEFT_Y, -1);
      pad.axis(Sdl.AXIS_LEFT_X, 1);
      assertThat(poll(pads, true)).containsExactly("TWO/SCROLL_UP", "SIX/NAVI");
      pad.unplug();
    }
  }

  @Test
  void aPadMayComeLateGoWhileHeldAndComeBackToRumble() throws Exception {
    VirtualPad.Joysticks sdl = VirtualPad.library(cache);
    try (GamepadPoller gamepads = new GamepadPoller(session)) {
      gamepads.start(cache);
      while (sdl.SDL_WasInit(Sdl.INIT_GAMEPAD) == 0) {
        Thread.sleep(10);
      }
      for (int round = 0; round < 2; round++) {
        VirtualPad pad = plug();
        pad.button(DPAD_LEFT, true);
        assertThat(calls.take()).isEqualTo("FOUR/C");
        gamepads.rumble(Duration.ofMillis(50));
        assertThat(pad.rumbles.take()).isPositive();
        assertThat(pad.rumbles.take()).isZero();
        pad.unplug();
        assertThat(calls.take()).isEqualTo("release FOUR");
      }
    }
    while (Thread.getAllStackTraces().keySet().stream()
        .anyMatch(thread -> thread.getName().equals("gamepads"))) {
      Thread.sleep(10);
    }
    assertThat(sdl.SDL_WasInit(0)).isZero();
  }

  @Test
  void aDamagedLibraryIsReplacedAndABlockedCacheIsPassedOver(@TempDir Path other)
      throws IOException {
    Path good = SdlLoader.unpack(cache);
    Files.write(SdlLoader.unpack(other), new byte[100]);
    assertThat(SdlLoader.unpack(other)).startsWith(other).hasSameBinaryContentAs(good);
    assertThat(SdlLoader.unpack(Files.createFile(other.resolve("file"))))
        .hasSameBinaryContentAs(good);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void whereSdlCannotLoadThePhoneRunsWithoutAWord() {
    assertThat(Jar.run(program("-Dos.arch=sparc"))).isEqualTo(new Jar.Result(0, "", ""));
  }

  private ProcessBuilder program(String option) {
    String classes = System.getProperty("java.class.path");
    return new ProcessBuilder(
        Jar.JAVA, option, "-cp", classes, Padless.class.getName(), folder.toString());
  }

  static final class Padless {
    public static void main(String[] args) throws InterruptedException {
      try (GamepadPoller gamepads = new GamepadPoller(null)) {
        gamepads.start(Path.of(args[0]));
        gamepads.rumble(Duration.ofSeconds(1));
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
          if (thread.getName().equals("gamepads")) {
            thread.join();
          }
        }
      }
    }
  }
}
