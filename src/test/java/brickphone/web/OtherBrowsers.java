package brickphone.web;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.apps.BuiltInApps;
import brickphone.capture.ReplayFile;
import brickphone.core.Frame;
import brickphone.core.Output;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import brickphone.replay.Step;
import brickphone.share.TestLinks;
import brickphone.testing.Await;
import brickphone.testing.Games;
import brickphone.testing.Tools;
import brickphone.testing.XDisplay;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * Plays the page in Firefox and WebKitGTK. Maven passes over this name, and .ci/browsers runs it.
 */
class OtherBrowsers {
  enum Browser {
    FIREFOX("geckodriver"),
    WEBKIT("WebKitWebDriver");

    final String driver;

    Browser(String driver) {
      this.driver = driver;
    }

    Map<String, ?> capabilities() {
      if (this == WEBKIT) {
        return Map.of();
      }
      Tools.require("firefox-esr");
      return Map.of(
          "moz:firefoxOptions", Map.of("binary", Chromium.onPath("firefox-esr").getPath()));
    }
  }

  /** Keeps each GIF that the page offers, since browsers have no common way to find a download. */
  private static final String KEEP_GIF =
      """
      const create = URL.createObjectURL;
      URL.createObjectURL = file => {
        if (file.type === "image/gif") {
          const reader = new FileReader();
          reader.onload = () => { window.gif = reader.result.split(",")[1]; };
          reader.readAsDataURL(file);
        }
        return create(file);
      };
      """;

  @TempDir Path home;
  private RemoteWebDriver page;

  @ParameterizedTest
  @EnumSource
  void thePageWorksIn(Browser browser) throws Exception {
    Tools.require(browser.driver);
    int port = PortProber.findFreePort();
    try (XDisplay display = XDisplay.start();
        Site site = new Site()) {
      ProcessBuilder command = display.on(new ProcessBuilder(browser.driver, "--port=" + port));
      command.environment().put("HOME", home.toString());
      command
          .redirectErrorStream(true)
          .redirectOutput(Path.of("target", browser.driver + ".log").toFile());
      Process driver = command.start();
      try {
        Await.until(browser.driver, () -> listens(port));
        page =
            new RemoteWebDriver(
                URI.create("http://127.0.0.1:" + port).toURL(),
                new ImmutableCapabilities(browser.capabilities()),
                false);
        try {
          play(site.address("phone.html"));
        } finally {
          page.quit();
        }
      } finally {
        driver.descendants().forEach(ProcessHandle::destroy);
        driver.destroy();
        driver.waitFor();
      }
    }
  }

  private static boolean listens(int port) {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return socket.isConnected();
    } catch (IOException notYet) {
      return false;
    }
  }

  private void play(String address) throws Exception {
    page.get(address);
    awaitHint("selects");
    type(Keys.ENTER, Keys.ARROW_UP);
    awaitHint("pauses");
    Frame start = screen();
    Await.until("the snake to move", this::screen, frame -> !frame.equals(start));
    type(Keys.ENTER);
    awaitHint("selects");

    page.navigate().refresh();
    awaitHint("selects");
    Replay game =
        Games.replay(
            (String) page.executeScript("return localStorage['brickphone/1/paused/snake']"));
    assertThat(game.steps()).contains(new Step.Press(Key.TWO));
    type(Keys.ENTER);
    Await.until("the board", this::screen, Playback.of(game, Output.NONE).game().frame()::equals);

    page.executeScript(KEEP_GIF);
    new Actions(page).keyDown(Keys.SHIFT).sendKeys("G").keyUp(Keys.SHIFT).perform();
    String gif =
        Await.until(
            "the GIF",
            () -> (String) page.executeScript("return window.gif ?? ''"),
            text -> !text.isEmpty());
    Path file = Files.write(home.resolve("game.gif"), Base64.getDecoder().decode(gif));
    assertThat(Games.frames(ReplayFile.read(file, BuiltInApps.builtIn()).replay()))
        .isEqualTo(Games.frames(game));

    page.get("about:blank");
    page.get(address + TestLinks.of("app snake\nseed 7\nwait 600s\n"));
    awaitHint("beat it");
    type(Keys.ESCAPE);
    Traces.assertThoseOfTheJvm(page);
  }

  private void type(CharSequence... keys) {
    new Actions(page).sendKeys(keys).perform();
  }

  private Frame screen() {
    return Frame.of((String) page.executeScript(Chromium.READ_SCREEN + "return readScreen();"));
  }

  private void awaitHint(String part) {
    String read = "return window.brickphone ? hint.textContent : unsupported.textContent";
    Await.until(
        "the hint to say " + part,
        () -> (String) page.executeScript(read),
        hint -> hint.contains(part));
  }
}
