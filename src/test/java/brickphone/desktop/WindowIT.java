package brickphone.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.apps.BuiltInApps;
import brickphone.capture.Decoded;
import brickphone.capture.ReplayFile;
import brickphone.core.Frame;
import brickphone.render.lcd.LcdStyle;
import brickphone.testing.Await;
import brickphone.testing.Games;
import brickphone.testing.Jar;
import brickphone.testing.LivePhone;
import brickphone.testing.Tools;
import brickphone.testing.XDisplay;
import java.awt.Rectangle;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The window's size, its captures, and systems that can't show it. */
class WindowIT {
  @TempDir Path folder;

  private static void awaitScale(LivePhone phone, int scale) {
    Await.until("scale " + scale, phone::lcd, lcd -> lcd.scale() == scale && lcd.strays() == 0);
  }

  @Test
  void opensAsLargeAsFitsAndCrispOnAScaledScreen() throws IOException {
    int height = 1440;
    ProcessBuilder jar = Jar.command(folder, "--look", "flat");
    jar.command().add(1, "-Dsun.java2d.uiScale=2");
    try (XDisplay display = XDisplay.start(1600, height);
        LivePhone phone = LivePhone.start(display, jar)) {
      awaitScale(phone, 6);
      assertThat(display.bounds().contains(phone.bounds())).isTrue();
      assertThat(phone.bounds().height).isGreaterThan(height * 3 / 4);
      phone.click(Key.SCROLL_UP);
      phone.awaitScreen("shell/snake-menu-end");
    }
  }

  @Test
  void zoomingAndFullScreenLeaveARecordingAloneAndTheSizeAndPlaceAreKept() throws IOException {
    try (XDisplay display = XDisplay.start()) {
      Rectangle left;
      try (LivePhone phone = LivePhone.start(display, folder, "--record", "menu.gif")) {
        phone.key("ctrl+minus");
        awaitScale(phone, 2);
        phone.xdotool("windowmove --sync WINDOW 100 60");
        left = phone.bounds();
        for (String back : List.of("F11", "Escape")) {
          phone.key("F11");
          Await.until("the full screen", phone::bounds, display.bounds()::equals);
          Await.until("a large LCD", phone::lcd, lcd -> lcd.scale() == 11);
          phone.awaitScreen("shell/snake-menu");
          phone.key(back);
          Await.until("the window", phone::bounds, left::equals);
          awaitScale(phone, 2);
        }
        phone.key("Up");
        phone.awaitScreen("shell/snake-menu-end");
        phone.quit();
      }
      Frame menu =
          Frame.of(Files.readString(Path.of("src/test/resources/screens/shell/snake-menu.txt")));
      assertThat(Decoded.frames(folder.resolve("menu.gif")).get(0).picture())
          .isEqualTo(Decoded.recorded(LcdStyle.LCD, menu));
      try (LivePhone phone = LivePhone.start(display, folder)) {
        Await.until("the same place", phone::bounds, left::equals);
      }
    }
  }

  @Test
  void afterAPreviewOfSkinsTheWindowReturnsToItsSizeAndPlace() throws IOException {
    Path settings = folder.resolve("settings.txt");
    try (XDisplay display = XDisplay.start();
        LivePhone phone = LivePhone.start(display, folder, "--home", ".")) {
      phone.xdotool("windowmove --sync WINDOW 950 30");
      Await.until(
          "the place", () -> Files.exists(settings) && Files.readString(settings).contains("950"));
      Rectangle before = phone.bounds();
      phone.key("l Return Down Down Down");
      Await.until("the wide skin", phone::bounds, now -> now.x < before.x);
      phone.key("BackSpace");
      Await.until("the old window", phone::bounds, before::equals);
      awaitScale(phone, 3);
    }
  }

  @Test
  void aDefaultSkinThatCannotBeDrawnIsReportedOnceAndThePhoneWorks() throws IOException {
    ProcessBuilder jar = Jar.command(folder, "--cover", "0a0b0c");
    // With G1, large pictures can take every region, and then any thread may be the one to fail.
    jar.command().addAll(1, List.of("-Xmx48m", "-XX:+UseSerialGC"));
    try (XDisplay display = XDisplay.start(3840, 2160);
        LivePhone phone = LivePhone.start(display, jar)) {
      phone.awaitErr("The phone can't be drawn");
      phone.key("Up");
      phone.awaitScreen("shell/snake-menu-end");
      assertThat(phone.quit().err())
          .containsOnlyOnce("The phone can't be drawn")
          .contains("too little memory");
    }
  }

  @Test
  void inAnyFolderAndWhileASlowSkinIsDrawnTheClipboardWorksBothWays() throws IOException {
    Tools.require("xclip");
    Path odd = Files.createDirectory(folder.resolve("Jeux é 蛇 #1 100%"));
    Path skin =
        Files.copy(
            Path.of("src/test/resources/brickphone/render/skin/tiny-dashes.svg"),
            odd.resolve("mine.svg"));
    Files.writeString(odd.resolve("settings.txt"), "skin = " + skin);
    ProcessBuilder jar = Jar.command(folder, "play", "snake", "--home", odd.toString());
    Jar.useCopy(jar, odd);
    try (XDisplay display = XDisplay.start();
        LivePhone phone = LivePhone.start(display, jar)) {
      phone.key("p p p g shift+g");
      List<Path> files = phone.awaitCaptures(5);
      assertThat(files).doesNotHaveDuplicates().allMatch(Files::isRegularFile);
      ProcessBuilder paste =
          display.on(
              new ProcessBuilder("xclip -o -selection clipboard -t text/uri-list".split(" ")));
      Await.until(
          "the last capture",
          () -> URI.create(Jar.run(paste).out().strip()).getPath(),
          files.get(4).toString()::equals);
      assertThat(ReplayFile.read(files.get(4), BuiltInApps.builtIn()).replay().millis())
          .isPositive();

      Path text = Files.writeString(folder.resolve("tune.txt"), "Scale:d=8,o=6,b=125:c,d,e");
      display.spawn("xclip", "-quiet", "-selection", "clipboard", text.toString());
      ProcessBuilder pasteText =
          display.on(new ProcessBuilder("xclip", "-o", "-selection", "clipboard"));
      Await.until("the clipboard", () -> Jar.run(pasteText).out().startsWith("Scale:"));
      phone.key("ctrl+v");
      Path tunes = odd.resolve("tunes.txt");
      Await.until(
          "the tune", () -> Files.exists(tunes) && Files.readString(tunes).contains("Scale:"));
    }
  }

  @Test
  void aDisplayThatHasGoneGetsOneLineAndExportStillWorks() throws IOException {
    ProcessBuilder window = Jar.command(folder);
    String maze = Games.workloadFile("maze").toString();
    ProcessBuilder export = Jar.command(folder, "export", maze, "--skin", "compact", "-o", "a.png");
    try (XDisplay display = XDisplay.start()) {
      display.on(window);
      display.on(export);
    }
    Jar.Result result = Jar.run(window);
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).hasLineCount(1).contains("set DISPLAY to a running X server");
    assertThat(Jar.run(export).status()).isZero();
  }
}
