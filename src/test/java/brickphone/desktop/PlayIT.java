package brickphone.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.apps.BuiltInApps;
import brickphone.capture.Decoded;
import brickphone.capture.ReplayFile;
import brickphone.core.Frame;
import brickphone.core.Output;
import brickphone.core.Scene;
import brickphone.render.lcd.LcdStyle;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import brickphone.testing.Await;
import brickphone.testing.Games;
import brickphone.testing.Jar;
import brickphone.testing.LivePhone;
import brickphone.testing.XDisplay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A newcomer's first minute, with real keys, the mouse, and the LCD read from the screen. */
class PlayIT {
  private static final String SLOW_SNAKE = "play snake --seed 2 --set level=1 --look flat ";

  @TempDir Path folder;
  @AutoClose final XDisplay display = XDisplay.start();

  private LivePhone start(String args) throws IOException {
    return LivePhone.start(display, folder, args.split(" "));
  }

  private Replay replay(String name) {
    return ReplayFile.read(folder.resolve(name), BuiltInApps.builtIn());
  }

  private static Frame nextStep(LivePhone phone) {
    Frame last = phone.frame();
    return phone.awaitFrame("a step", frame -> !frame.equals(last) && frame.equals(phone.frame()));
  }

  @Test
  void menusAnswerToKeysTheMouseAndItsWheel() throws IOException {
    try (LivePhone phone = start("--home home")) {
      phone.awaitScreen("shell/snake-menu");
      phone.key("Down Return");
      phone.awaitScreen("shell/level");
      phone.click(Key.C);
      phone.click(Key.SCROLL_UP);
      phone.awaitScreen("shell/snake-menu");
      phone.xdotool("click 4");
      phone.awaitScreen("shell/snake-menu-end");
      assertThat(phone.quit()).isEqualTo(new Jar.Result(0, "", ""));
    }
  }

  @Test
  void theScreenTheReplayAndTheGifShowTheSameGame() throws IOException {
    List<Frame> seen = new ArrayList<>();
    try (LivePhone phone = start(SLOW_SNAKE + "--record game.gif --save-replay game.replay")) {
      phone.key("Up");
      seen.add(nextStep(phone));
      phone.key("4");
      seen.add(nextStep(phone));
      phone.click(Key.TWO);
      seen.add(nextStep(phone));
      seen.add(nextStep(phone));
      assertThat(phone.quit().out()).startsWith("Saved ").contains("game.gif");
    }
    Replay game = replay("game.replay");
    assertThat(game.toText()).containsPattern("(?s)(press|tap) 2.*(press|tap) 4.*(press|tap) 2");
    assertThat(Games.frames(game)).containsSubsequence(seen);
    assertThat(Decoded.frames(folder.resolve("game.gif")))
        .extracting(Decoded::picture)
        .containsSubsequence(
            seen.stream().map(f -> Decoded.picture(LcdStyle.FLAT, 4, Scene.of(f))).toList());
  }

  @Test
  void stepsShowOneByOneWithTheMouseStillAndNoSoundCard() throws IOException {
    List<Frame> steps = Games.frames(Games.replay("app snake; seed 2; set level 1; wait 1min"));
    ProcessBuilder jar = Jar.command(folder, SLOW_SNAKE.split(" "));
    Path noDevices = Files.writeString(folder.resolve("alsa.conf"), "");
    jar.environment().put("ALSA_CONFIG_PATH", noDevices.toString());
    try (LivePhone phone = LivePhone.start(display, jar)) {
      // On a busy machine, the test itself may look too late for a step.
      Await.until(
          "three steps in a row",
          () -> List.of(nextStep(phone), nextStep(phone), nextStep(phone)),
          seen -> Collections.indexOfSubList(steps, seen) >= 0);
      assertThat(phone.quit()).isEqualTo(new Jar.Result(0, "", ""));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"close", "TERM", "KILL"})
  void howeverItEndsTheGameContinuesAndTheGifIsWhole(String end) throws IOException {
    Path paused = folder.resolve("user/.local/share/brickphone/paused/snake.replay");
    try (LivePhone phone = start(SLOW_SNAKE + "--record game.gif --save-replay game.replay")) {
      Await.until("a saved game", () -> Files.exists(paused));
      nextStep(phone);
      Jar.Result result = end.equals("close") ? phone.quit() : phone.signal(end);
      assertThat(result.err()).isEmpty();
    }
    assertThat(Decoded.frames(folder.resolve("game.gif"))).hasSizeGreaterThan(1);
    Replay game = replay(paused.toString());
    assertThat(game.millis()).isGreaterThan(1000);
    if (!end.equals("KILL")) {
      assertThat(game.toText()).isEqualTo(replay("game.replay").toText());
    }
    try (LivePhone phone = start("--look flat")) {
      phone.key("Return");
      phone.awaitFrame(Playback.of(game, Output.NONE).game().frame());
    }
  }

  @Test
  void aDamagedFileIsKeptAndAHomeThatCannotBeWrittenIsToldOf() throws IOException {
    Files.write(folder.resolve("settings.txt"), new byte[100]);
    try (LivePhone phone = start("--home .")) {
      phone.awaitScreen("shell/snake-menu");
      phone.awaitErr("settings.txt.damaged");
      assertThat(folder.resolve("settings.txt.damaged")).hasBinaryContent(new byte[100]);
    }
    // Permissions would not stop an administrator, but a file in the way does.
    try (LivePhone phone = start(SLOW_SNAKE + "--home settings.txt.damaged/home")) {
      phone.awaitErr("can't");
      nextStep(phone);
      assertThat(phone.quit().status()).isZero();
    }
  }
}
