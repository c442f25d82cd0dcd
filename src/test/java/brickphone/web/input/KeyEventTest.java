package brickphone.web.input;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.session.Action;
import brickphone.session.KeyMap;
import brickphone.shell.settings.Settings;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyEventTest {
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
    "KeyR, r, ctrl, nothing, ''",
    "ArrowLeft, ArrowLeft, alt, nothing, ''"
  })
  void actsAndTypesAsInTheWindow(
      String code, String key, String held, String action, String typed) {
    KeyEvent event =
        new KeyEvent(
            code, key, held.contains("ctrl"), held.contains("shift"), held.contains("alt"));
    KeyMap keys = new KeyMap(new Settings(Map.of()), false);
    assertThat(keys.action(event.chords())).isEqualTo(Action.byName().get(action));
    assertThat(event.character()).isEqualTo(typed.isEmpty() ? '\0' : typed.charAt(0));
  }
}
