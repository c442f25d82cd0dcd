package brickphone.desktop.input;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.session.Action;
import brickphone.session.Command;
import brickphone.session.KeyMap;
import brickphone.shell.settings.Settings;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyMapTest {
  private static List<String> stroke(int code, char typed, boolean onPad, int modifiers) {
    return new Keystroke(code, typed, onPad, 0, code, modifiers).chords();
  }

  @Test
  void anArrowOnThePadIsADigitAsWindowsReportsIt() {
    List<String> eight = stroke(KeyEvent.VK_UP, KeyEvent.CHAR_UNDEFINED, true, 0);
    assertThat(new KeyMap(new Settings(Map.of()), false).action(eight))
        .isEqualTo(new Action.PhoneKey("pad-8", Key.TWO, Key.EIGHT));
    assertThat(new KeyMap(new Settings(Map.of("number-pad", "literal")), false).action(eight))
        .isEqualTo(new Action.PhoneKey("pad-8", Key.EIGHT, Key.EIGHT));
  }

  @Test
  void altBelongsToTheDesktop() {
    List<String> altR = stroke(KeyEvent.VK_R, 'r', false, KeyEvent.ALT_DOWN_MASK);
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
  void theManualNamesEveryAction() throws IOException {
    String manual = Files.readString(Path.of("docs/controls.md"));
    for (String name : Action.byName().keySet()) {
      if (!name.matches("[1-8]")) {
        assertThat(manual).contains("`" + name + "`");
      }
    }
  }
}
