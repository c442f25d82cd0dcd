package brickphone.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.apps.BuiltInApps;
import brickphone.capture.Decoded;
import brickphone.capture.ReplayFile;
import brickphone.core.Frame;
import brickphone.core.Output;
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
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A newcomer's first minute, with real keys, the mouse, and the LCD read from the screen. */
class PlayIT {
  private static final String SLOW_SNAKE = "play snake --seed 2 --set level=1 --look flat ";
  private static final String KEEPING = "--record game.gif --save-replay game.replay";
  private static final String PAUSED = "user/.local/share/brickphone/paused/snake.replay";

  @TempDir Path folder;
  @AutoClose final XDisplay display = XDisplay.start();

  private LivePhone start(String args) throws IOException {
    return LivePhone.start(display, folder, args.split(" "));
  }

  private Replay replay(String name) {
    return ReplayFile.read(folder.resolve(name), BuiltInApps.builtIn()).replay();
  }

  private static Frame nextStep(LivePhone phone) {
    Frame last = phone.frame();
    return phone.awaitFrame("a step", frame -> !frame.equals(last) && frame.equals(phone.frame()));
  }

  @Test
  void menusAnswerToKeysTheMouseAndItsWheelDespiteADamagedFile() throws IOException {
    Files.write(folder.resolve("settings.txt"), new byte[100]);
    try (LivePhone phone = start("--home .")) {
      phone.awaitErr("settings.txt.damaged");
      phone.awaitScreen("shell/snake-menu");
      phone.key("Down Down Return");
      phone.awaitScreen("shell/level");
      // X11 would hold back the fade's last picture until the mouse moves, unless it is flushed.
      Await.until("the end of the fade", phone::lcd, lcd -> lcd.strays() == 0);
      phone.click(Key.C);
      phone.click(Key.SCROLL_UP);
      phone.click(Key.SCROLL_UP);
      phone.awaitScreen("shell/snake-menu");
      phone.xdotool("click 4");
      phone.awaitScreen("shell/snake-menu-end");
      assertThat(phone.quit().status()).isZero();
    }
  }

  @Test
  void theScreenTheReplayAndTheGifShowTheSameGameWithNoSoundCard() throws IOException {
    List<Frame> seen = new ArrayList<>();
    ProcessBuilder jar = Jar.command(folder, (SLOW_SNAKE + KEEPING).split(" "));
    Path noDevices = Files.writeString(folder.resolve("alsa.conf"), "");
    jar.environment().put("ALSA_CONFIG_PATH", noDevices.toString());
    try (LivePhone phone = LivePhone.start(display, jar)) {
      phone.key("Up");
      seen.add(nextStep(phone));
      phone.key("4");
      seen.add(nextStep(phone));
      phone.click(Key.TWO);
      seen.add(nextStep(phone));
      Jar.Result result = phone.quit();
      assertThat(result.out()).startsWith("Saved ").contains("game.gif");
      assertThat(result.err()).isEmpty();
    }
    Replay game = replay("game.replay");
    assertThat(game.toText())
        .containsPattern("(?s)(press|tap) 2.*(press|tap) 4.*(press|tap) 2")
        .isEqualTo(replay(PAUSED).toText());
    assertThat(Games.frames(game)).containsSubsequence(seen);
    List<Long> pictures = new ArrayList<>();
    for (Frame frame : seen) {
      pictures.add(Decoded.recorded(LcdStyle.FLAT, frame));
    }
    assertThat(Decoded.frames(folder.resolve("game.gif")))
        .extracting(Decoded::picture)
        .containsSubsequence(pictures);
  }

  @Test
  void afterAKillOrASignalTheGameContinuesAndTheGifIsWhole() throws IOException {
    try (LivePhone phone = start(SLOW_SNAKE + "--record killed.gif")) {
      Await.until("a saved game", () -> Files.exists(folder.resolve(PAUSED)));
      nextStep(phone);
      phone.signal("KILL");
    }
    assertThat(Decoded.frames(folder.resolve("killed.gif"))).hasSizeGreaterThan(1);
    Replay killed = replay(PAUSED);
    assertThat(killed.millis()).isGreaterThan(1000);
    try (LivePhone phone = start("--look flat " + KEEPING)) {
      phone.key("Return");
      phone.awaitFrame(Playback.of(killed, Output.NONE).game().frame());
      phone.key("Up");
      nextStep(phone);
      assertThat(phone.signal("TERM").err()).isEmpty();
    }
    assertThat(replay(PAUSED).millis()).isGreaterThan(killed.millis());
    assertThat(replay(PAUSED).toText()).isEqualTo(replay("game.replay").toText());
    assertThat(Decoded.frames(folder.resolve("game.gif"))).hasSizeGreaterThan(1);
  }
}
