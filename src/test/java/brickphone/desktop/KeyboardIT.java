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
import org.junit.jupiter.api.AfterAll;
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
  @TempDir static Path folder;
  @AutoClose static XDisplay display;
  private static LivePhone phone;
  private static String heard = "";
  private static int pictures;

  /** All the tests share one window, and each leaves it in the game. */
  @BeforeAll
  static void start() throws IOException {
    String members =
        """
        public void keyDown(Key key) { System.out.print("+" + key.word() + " "); }
        public void keyUp(Key key) { System.out.print("-" + key.word() + " "); }""";
    Path source = UserApps.save(folder, "Echo", members);
    Path echo = UserApps.jar(folder.resolve("echo.jar"), folder.resolve("classes"), source);
    Tools.require("setxkbmap");
    display = XDisplay.start();
    // The server's fake keyboard takes a layout only once it has been used.
    display.run("xdotool", "key", "Shift_L");
    phone = LivePhone.start(display, folder, "play", echo.toString(), "--home", ".");
  }

  @AfterAll
  static void stop() throws IOException {
    if (phone != null) {
      phone.close();
    }
  }

  private static void use(String layout) {
    display.run("setxkbmap", layout);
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
  void thePadSteersByPositionWithNumLockOffAndOn() {
    use("us");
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
  void digitsStarHashAndCommandsWorkOnEveryLayout(String layout, String starAndHash) {
    use(layout);
    phone.key("10 11 12 13 14 15 16 17 18 19 " + starAndHash + " 39 40");
    hearTaps("1 2 3 4 5 6 7 8 9 0 star hash 8 6");
    phone.key("33");
    assertThat(phone.awaitCaptures(pictures + 1).get(pictures++).toString()).endsWith(".png");
  }

  @Test
  void aNameTakesDeadKeysAltGrAndShiftAndTheGameGetsItsKeysBack() throws IOException {
    Path tunes = folder.resolve("tunes.txt");
    use("fr");
    // From the game to the Composer, where one note is saved.
    phone.key("Escape Escape Escape Escape Escape Return 11 10 10 Return 11");
    phone.awaitScreen("composer/name-empty");
    // Shift and A, the dead ^ and E, AltGr and à, and a G that must not save a GIF.
    phone.key("--delay 100 50+24 34 26 108+19 42 Return");
    Await.until("the name", () -> Files.exists(tunes) && Files.readString(tunes).contains("Aê@g:"));
    // The daily game and the challenges come after the app in the list of games.
    phone.key("Escape Escape Escape Escape Escape Escape Return 10 Up Up Up Return Return");
    phone.key("34 39 14");
    hearTaps("8 5");
  }

  @Test
  void aKeyIsReleasedWhateverShiftDoes() {
    use("us");
    phone.xdotool("keydown 50 keydown 17 keyup 50 keyup 17");
    hearTaps("star");
  }

  @Test
  void losingFocusReleasesEveryKeyAndPauses() throws IOException {
    use("us");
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
  void theMouseHoldsAKeyAndRollsToTheNextAndAClickOnTheScreenIsFive() {
    use("us");
    Point five = phone.middleOf(Key.FIVE);
    Point nine = phone.middleOf(Key.NINE);
    phone.xdotool("mousemove " + five.x + " " + five.y + " mousedown 1");
    hear("+5");
    phone.xdotool("mousemove " + nine.x + " " + nine.y);
    hear("-5 +9");
    phone.xdotool("mouseup 1");
    hear("-9");
    Rectangle lcd = phone.lcd().area();
    phone.xdotool("mousemove --window WINDOW " + (lcd.x + 20) + " " + (lcd.y + 20) + " click 1");
    hearTaps("5");
    phone.click(Key.STAR);
    hearTaps("star");
  }
}
