package brickphone.session;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.apps.BuiltInApps;
import brickphone.controls.GamepadButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A hint is true for the screen, the game and the device. */
class HintsTest {
  private final FakePhone phone = new FakePhone().openMenu(BuiltInApps.SNAKE);

  private FakePhone byTouch() {
    return phone.send(new Input.UseDevice(Hints.Device.TOUCH));
  }

  @Test
  void byTouchItNamesTheHandsetsKeysAndTheRewindButton() {
    assertThat(byTouch().hint).isEqualTo("━ selects  ·  C goes back");
    assertThat(phone.keys("navi").hint).startsWith("4 2 8 6 steer").endsWith("━ pauses");
    assertThat(phone.keys("6 1s 2 250ms 4 250ms 8 600ms").hint)
        .isEqualTo("◁◁ rewinds out of the crash");
  }

  @ParameterizedTest
  @ValueSource(strings = {"5", "navi 5", "navi 4 1", "navi 2 1"})
  void whereCErasesItIsNotSaidToLeave(String keys) {
    byTouch().keys("c c c").keys(keys);

    assertThat(phone.hint).isNotEmpty().doesNotContainPattern("C (keeps|cancels|goes|leaves)");
  }

  private void tap(GamepadButton button) {
    Input press = new Input.PressButton(0, button);
    phone.send(press).send(new Input.Release(press));
  }

  @Test
  void aGamepadsButtonsAreNamedUntilTheNextKey() {
    tap(GamepadButton.DOWN);
    assertThat(phone.hint).isEqualTo("A selects  ·  B goes back");
    phone.keys("1 1s c");
    tap(GamepadButton.DOWN);
    tap(GamepadButton.A);
    assertThat(phone.hint).isEqualTo("Start says yes  ·  B says no");
    assertThat(phone.keys("5").hint).isEqualTo("Enter says yes  ·  Esc says no");
  }
}
