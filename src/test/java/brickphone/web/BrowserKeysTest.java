package brickphone.web;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.controls.Action;
import brickphone.controls.KeyMap;
import brickphone.controls.Keystroke;
import brickphone.shell.settings.Settings;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BrowserKeysTest {
  @ParameterizedTest
  @CsvSource({
    "ArrowUp, ArrowUp, '', up, ''",
    "PageDown, PageDown, '', scroll-down, ''",
    "Space, ' ', '', fire, ' '",
    "NumpadEnter, Enter, '', select, ''",
    "KeyG, G, shift, game-gif, G",
    "Digit3, #, shift, hash, #",
    "Digit3, #, ctrl alt, hash, #",
    "Digit2, é, '', 2, é",
    "KeyW, ц, '', up, ц",
    "KeyW, z, '', rewind, z",
    "KeyM, m, alt, nothing, ''",
    "KeyL, @, alt, nothing, @",
    "Numpad5, Clear, '', 5, ''",
    "Numpad5, 5, '', 5, ''",
    "KeyR, r, ctrl, nothing, ''",
    "ArrowLeft, ArrowLeft, alt, nothing, ''"
  })
  void actsAndTypesAsInTheWindow(
      String code, String key, String held, String action, String typed) {
    Keystroke event =
        BrowserKeys.strokeOf(
            code, key, held.contains("ctrl"), held.contains("shift"), held.contains("alt"));
    KeyMap keys = new KeyMap(new Settings(Map.of()), false);
    Action found = keys.action(event);
    if (code.equals("Numpad5")) {
      found = Action.of(((Action.PhoneKey) found).inGame());
    }
    assertThat(found).isEqualTo(Action.byName().get(action));
    assertThat(event.character()).isEqualTo(typed.isEmpty() ? '\0' : typed.charAt(0));
  }
}
