package brickphone.controls;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.desktop.input.AwtKeys;
import brickphone.session.FakePhone;
import brickphone.shell.settings.Settings;
import java.awt.Canvas;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyMapTest {
  private static Keystroke stroke(int code, char typed, boolean onPad, int modifiers) {
    int location = onPad ? KeyEvent.KEY_LOCATION_NUMPAD : KeyEvent.KEY_LOCATION_STANDARD;
    return AwtKeys.strokeOf(
        new KeyEvent(new Canvas(), KeyEvent.KEY_PRESSED, 0, modifiers, code, typed, location));
  }

  @Test
  void everyKeyThatCanBeRemappedHasItsNameInTheWindow() {
    assertThat(IntStream.range(1, 600).mapToObj(code -> stroke(code, 'x', false, 0).name()))
        .containsAll(
            KeyNames.ALL.stream().filter(name -> !name.matches("star|hash|pad-period")).toList());
  }

  @Test
  void anArrowOnThePadIsADigitAsWindowsReportsIt() {
    Keystroke eight = stroke(KeyEvent.VK_UP, KeyEvent.CHAR_UNDEFINED, true, 0);
    assertThat(new KeyMap(new Settings(Map.of()), false).action(eight))
        .isEqualTo(new Action.PhoneKey("pad-8", Key.TWO, Key.EIGHT));
    assertThat(new KeyMap(new Settings(Map.of("number-pad", "literal")), false).action(eight))
        .isEqualTo(new Action.PhoneKey("pad-8", Key.EIGHT, Key.EIGHT));
  }

  @Test
  void altBelongsToTheDesktop() {
    Keystroke altR = stroke(KeyEvent.VK_R, 'r', false, KeyEvent.ALT_DOWN_MASK);
    assertThat(new KeyMap(new Settings(Map.of()), false).action(altR)).isEqualTo(Action.NOTHING);
  }

  @Test
  void namesAreReadAsPeopleWriteThem() {
    KeyMap map =
        new KeyMap(new Settings(Map.of("key.Shift + Page Up", "Game GIF", "key.esc", "*")), false);
    assertThat(map.errors()).isEmpty();
    assertThat(map.labels(Command.GAME_GIF)).containsExactly("Shift G", "Shift Page Up");
    assertThat(map.action(stroke(KeyEvent.VK_ESCAPE, '\033', false, 0)))
        .isEqualTo(Action.of(Key.STAR));
  }

  @ParameterizedTest
  @CsvSource({"key.spcae, up, space", "key.k, recrod, record", "key.shfit+k, up, shift"})
  void anUnknownNameGetsTheNearestOne(String key, String value, String meant) {
    assertThat(new KeyMap(new Settings(Map.of(key, value)), false).errors())
        .singleElement()
        .asString()
        .contains(key, "Did you mean \"" + meant + "\"?");
  }

  @Test
  void theSessionFollowsTheSettingsAndTellsOfATypoOnce() {
    FakePhone phone = new FakePhone().set("key.j", "dwon").set("key.k", "picture");
    phone.set("key.p", "none").type("jkp");
    assertThat(phone.exports).containsExactly("picture of phone");
    assertThat(phone.problems).singleElement().asString().contains("Did you mean \"down\"?");
  }

  @Test
  void theManualNamesEveryAction() throws IOException {
    String manual = Files.readString(Path.of("docs/controls.md"));
    for (String name : Action.byName().keySet()) {
      if (!name.matches("[1-8]")) {
        assertThat(manual).contains("`" + name + "`");
      }
    }
  }
}
