package brickphone.desktop.input;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.controls.Action;
import brickphone.controls.Command;
import brickphone.controls.KeyMap;
import brickphone.controls.Keystroke;
import brickphone.shell.settings.Settings;
import java.awt.Canvas;
import java.awt.event.KeyEvent;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Key events as OpenJDK's AWTEvent.m and CPlatformResponder make them, with no scan code. */
class MacKeysTest {
  private static final int SHIFT = KeyEvent.SHIFT_DOWN_MASK;
  private static final int CTRL_CMD = KeyEvent.CTRL_DOWN_MASK | KeyEvent.META_DOWN_MASK;

  private final KeyMap keys = new KeyMap(new Settings(Map.of()), true);

  private static Keystroke press(int code, char typed, int modifiers) {
    return AwtKeys.strokeOf(
        new KeyEvent(
            new Canvas(),
            KeyEvent.KEY_PRESSED,
            0,
            modifiers,
            code,
            typed,
            KeyEvent.KEY_LOCATION_STANDARD));
  }

  private static Keystroke press(char typed, int modifiers) {
    return press(typed < 128 ? Character.toUpperCase(typed) : 0x01000000 + typed, typed, modifiers);
  }

  private Action action(Keystroke stroke) {
    return keys.action(stroke);
  }

  @ParameterizedTest
  @CsvSource({"цфывкзпдбю, 'wasdrpgl,.'", "і, s", "ςασδρπγλ, wasdrpgl", "éèçà, 2790"})
  void aLetterActsAsTheUsKeyInItsPlaceAndStillTypesItself(String letters, String places) {
    for (int i = 0; i < letters.length(); i++) {
      Keystroke stroke = press(letters.charAt(i), 0);
      assertThat(action(stroke))
          .isNotEqualTo(Action.NOTHING)
          .isEqualTo(action(press(places.charAt(i), 0)));
      assertThat(stroke.character()).isEqualTo(letters.charAt(i));
    }
  }

  @Test
  void fullScreenIsLabelledWithTheChordThatWorks() {
    assertThat(keys.labels(Command.FULL_SCREEN)).containsExactly("Ctrl ⌘ F");
  }

  @Test
  void theRestOfTheFrenchDigitRowComesByItsPlace() {
    String marks = "&\"'(§!";
    String digits = "134568";
    for (int i = 0; i < marks.length(); i++) {
      assertThat(action(press(digits.charAt(i), marks.charAt(i), 0)))
          .isEqualTo(Action.of(Key.values()[digits.charAt(i) - '0']));
    }
  }

  @ParameterizedTest
  @CsvSource({"п, П", "γ, Γ", "é, 2", "ж, Ж"})
  void aKeyIsReleasedWhateverShiftDid(char plain, char shifted) {
    assertThat(press(shifted, SHIFT).id()).isEqualTo(press(plain, 0).id());
  }

  @Test
  void shiftWorksOnAnyLayout() {
    assertThat(action(press('П', SHIFT))).isEqualTo(Command.GAME_GIF);
  }

  @Test
  void ctrlCmdFIsFullScreenOnAnyLayout() {
    for (int code : new int[] {KeyEvent.VK_F, 0x01000000 + 'а', 0x01000000 + 'φ'}) {
      assertThat(action(press(code, '\006', CTRL_CMD))).isEqualTo(Command.FULL_SCREEN);
      assertThat(action(press(code, 'f', KeyEvent.META_DOWN_MASK)))
          .isNotEqualTo(Command.FULL_SCREEN);
    }
  }
}
