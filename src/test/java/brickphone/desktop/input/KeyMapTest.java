package brickphone.desktop.input;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyMapTest {
  private static Keystroke stroke(int code, char typed, boolean onPad, int modifiers) {
    return new Keystroke(code, typed, onPad, 0, code, modifiers);
  }

  @Test
  void anArrowOnThePadIsADigitAsWindowsReportsIt() {
    Keystroke eight = stroke(KeyEvent.VK_UP, KeyEvent.CHAR_UNDEFINED, true, 0);
    assertThat(KeyMap.of(Map.of(), false).action(eight))
        .isEqualTo(new Action.Press(Key.TWO, Key.EIGHT));
    assertThat(KeyMap.of(Map.of(), true).action(eight)).isEqualTo(Action.Press.of(Key.EIGHT));
  }

  @Test
  void altBelongsToTheDesktop() {
    Keystroke altR = stroke(KeyEvent.VK_R, 'r', false, KeyEvent.ALT_DOWN_MASK);
    assertThat(KeyMap.of(Map.of(), false).action(altR)).isEqualTo(Action.Tool.NOTHING);
  }

  @Test
  void namesAreReadAsPeopleWriteThem() {
    KeyMap map = KeyMap.of(Map.of("key.Shift + Page Up", "Game GIF", "key.esc", "*"), false);
    assertThat(map.errors()).isEmpty();
    assertThat(map.labels(Action.Tool.GAME_GIF)).containsExactly("Shift G", "Shift Page Up");
    assertThat(map.action(stroke(KeyEvent.VK_ESCAPE, '\033', false, 0)))
        .isEqualTo(Action.Press.of(Key.STAR));
  }

  @ParameterizedTest
  @CsvSource({"key.spcae, up, space", "key.k, recrod, record", "key.shfit+k, up, shift"})
  void anUnknownNameGetsTheNearestOne(String key, String value, String meant) {
    assertThat(KeyMap.of(Map.of(key, value), false).errors())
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
