package brickphone.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.core.Frame;
import brickphone.testing.Await;
import brickphone.testing.LivePhone;
import brickphone.testing.Tools;
import brickphone.testing.UserApps;
import brickphone.testing.XDisplay;
import java.awt.Point;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Real keyboards and a real mouse, against an app that prints each key. Numbers are X key codes.
 */
class KeyboardIT {
  @TempDir static Path built;
  private static Path echo;

  @TempDir Path folder;
  @AutoClose final XDisplay display = XDisplay.start();
  @AutoClose LivePhone phone;
  private String heard = "";

  @BeforeAll
  static void buildTheApp() {
    String members =
        """
        public void keyDown(Key key) { System.out.print("+" + key.word() + " "); }
        public void keyUp(Key key) { System.out.print("-" + key.word() + " "); }""";
    Path source = UserApps.save(built, "Echo", members);
    echo = UserApps.jar(built.resolve("echo.jar"), built.resolve("classes"), source);
  }

  private void start(String layout) throws IOException {
    Tools.require("setxkbmap");
    // The server's fake keyboard takes a layout only once it has been used.
    display.run("xdotool", "key", "Shift_L");
    display.run("setxkbmap", layout);
    phone = LivePhone.start(display, folder, "play", echo.toString(), "--home", ".");
  }

  private void hear(String keys) {
    heard += keys + " ";
    Await.until(heard, () -> phone.out().replaceAll("Saved .*\n", ""), heard::equals);
  }

  private void hearTaps(String keys) {
    hear(keys.replaceAll("(\\S+)", "+$1 -$1"));
  }

  private int shadeOf(Key key) {
    Rectangle area = phone.boundsOf(key);
    return Arrays.hashCode(
        display.screenshot(area).getRGB(0, 0, area.width, area.height, null, 0, area.width));
  }

  @Test
  void thePadSteersByPositionWithNumLockOffAndOn() throws IOException {
    start("us");
    int atRest = shadeOf(Key.TWO);
    for (int round = 0; round < 2; round++) {
      phone.xdotool("keydown 80");
      hear("+2");
      Await.until("the skin's 2 to go down", () -> shadeOf(Key.TWO) != atRest);
      phone.xdotool("keyup 80");
      hear("-2");
      Await.until("the skin's 2 to come up", () -> shadeOf(Key.TWO) == atRest);
      phone.key("79 81 83 84 85 87 88 89 90 Num_Lock");
      hearTaps("1 3 4 5 6 7 8 9 0");
    }
  }

  @ParameterizedTest
  @CsvSource({"us, 50+17 50+12", "fr, 51 108+12", "de, 50+35 51", "ru, 50+17 60"})
  void digitsStarHashAndCommandsWorkOnEveryLayout(String layout, String starAndHash)
      throws IOException {
    start(layout);
    phone.key("10 11 12 13 14 15 16 17 18 19 " + starAndHash + " 39 40");
    hearTaps("1 2 3 4 5 6 7 8 9 0 star hash 8 6");
    phone.key("33");
    assertThat(phone.awaitCaptures(1).get(0).toString()).endsWith(".png");
  }

  @Test
  void aNameTakesDeadKeysAltGrAndShiftAndTheGameGetsItsKeysBack() throws IOException {
    Path tunes = Files.writeString(folder.resolve("tunes.txt"), "");
    start("fr");
    // From the game to the Composer, where one note is saved.
    phone.key("Escape Escape Escape Escape Escape Return 11 10 10 Return 11");
    phone.awaitScreen("composer/name-empty");
    // Shift and A, the dead ^ and E, AltGr and à, and a G that must not save a GIF.
    phone.key("--delay 100 50+24 34 26 108+19 42 Return");
    Await.until("the name", () -> Files.readString(tunes), text -> text.contains("Aê@g:"));
    phone.key("Escape Escape Escape Escape Escape Escape Return 10 Up Return Return");
    phone.key("34 39 14");
    hearTaps("8 5");
  }

  @Test
  void aHeldKeyActsOnceAndIsReleasedWhateverShiftDoes() throws IOException {
    start("us");
    phone.xdotool("keydown 50 keydown 17 keyup 50 sleep 1.2 keyup 17");
    hearTaps("star");
    phone.xdotool("keydown r sleep 2 keyup r key 5");
    hearTaps("5");
    assertThat(phone.out()).doesNotContain("Saved");
    phone.key("r");
    assertThat(phone.awaitCaptures(1)).isEqualTo(List.of(onlyCapture()));
  }

  private Path onlyCapture() throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve("./captures"))) {
      List<Path> all = files.toList();
      assertThat(all).hasSize(1);
      return all.get(0);
    }
  }

  @Test
  void losingFocusReleasesEveryKeyAndPauses() throws IOException {
    start("us");
    phone.xdotool("keydown Left");
    hear("+4");
    display.openAnotherWindow();
    hear("-4");
    phone.awaitFrame("the menu", frame -> !frame.equals(Frame.BLANK));
    phone.xdotool("keyup Left");
    phone.focus();
    phone.key("Return");
    phone.awaitFrame(Frame.BLANK);
    phone.key("Left");
    hearTaps("4");
  }

  @Test
  void draggingOffAKeyReleasesItOnce() throws IOException {
    start("us");
    Point five = phone.middleOf(Key.FIVE);
    Point nine = phone.middleOf(Key.NINE);
    phone.xdotool("mousemove " + five.x + " " + five.y + " mousedown 1");
    hear("+5");
    phone.xdotool("mousemove " + nine.x + " " + nine.y);
    hear("-5");
    phone.xdotool("mouseup 1");
    phone.click(Key.STAR);
    hearTaps("star");
  }

  @Test
  void keysAreRemappedInTheSettingsAndATypoIsNamed() throws IOException {
    Files.writeString(folder.resolve("settings.txt"), "key.k = up\nkey.w = none\nkey.j = dwon\n");
    start("us");
    phone.key("w j k");
    hearTaps("2");
    phone.awaitErr("Did you mean \"down\"?");
  }
}
