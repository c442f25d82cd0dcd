package brickphone.session;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.apps.BuiltInApps;
import brickphone.controls.Action;
import brickphone.controls.Command;
import brickphone.controls.GamepadButton;
import brickphone.controls.KeyMap;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What the computer's keys, mouse and gamepad mean on each kind of screen. */
class KeypadTest {
  private final FakePhone phone = new FakePhone().openMenu(BuiltInApps.SNAKE);

  @Test
  void leftAndRightChangeALevelAndAVolume() {
    phone.keys("3").tap(Action.RIGHT).tap(Action.RIGHT).tap(Action.LEFT).tap(Action.SELECT);
    phone.keys("c c c c navi 3 2").tap(Action.LEFT).tap(Action.SELECT);
    assertThat(phone.storage.settings())
        .containsEntry("snake.level", "6")
        .containsEntry("volume", "2");
  }

  @Test
  void leftAndRightMoveTheComposersCursorAndEscLeavesItsNotes() {
    phone.keys("c c c navi 2 1 1 3 5").tap(Action.LEFT).tap(Action.LEFT).keys("2");
    phone.tap(Action.RIGHT).keys("4").tap(Action.BACK);
    assertThat(phone.shell.path()).isEqualTo("2-1");
    assertThat(phone.storage.tuneStorage().draft().orElseThrow().toComposer())
        .endsWith(":4c1 4d1 4e1 4f1 4g1");
  }

  @Test
  void aClickChoosesARowABarOrTheNaviLabel() {
    phone.click(30, 3).click(30, 30).click(62, 30).click(42, 44);
    assertThat(phone.storage.settings()).containsEntry("snake.level", "8");
    assertThat(phone.click(81, 30).shell.path()).isEqualTo("1-1-4");
    assertThat(phone.keys("up up up").click(30, 8).shell.steering()).isTrue();
    assertThat(phone.click(42, 44).lastGame().toText()).endsWith("press 5\nrelease 5\n");
  }

  @Test
  void aCoverShowsAsItIsSelectedAndCPutsTheOldOneBack() {
    phone.send(new Input.Run(Command.LOOKS)).keys("2 down");
    assertThat(phone.settings.get(Setting.COVER)).isEqualTo("other");
    assertThat(phone.keys("c").settings.get(Setting.COVER)).isEqualTo("original");
    assertThat(phone.storage.settings()).doesNotContainKey("cover");
    assertThat(phone.keys("2 down navi").settings.get(Setting.COVER)).isEqualTo("other");
    assertThat(phone.storage.settings()).containsEntry("cover", "other");
  }

  @Test
  void aHintFollowsTheScreenAndNamesTheUsersOwnKeys() {
    assertThat(phone.hint).isEqualTo("Enter selects  ·  Esc goes back  ·  F1 keys");
    assertThat(phone.keys("navi").hint).isEqualTo("← ↑ ↓ → steer  ·  Enter pauses");
    phone.set("key.f1", "nothing").set("key.enter", "nothing").set("key.x", "select");
    assertThat(phone.keys("c").hint).isEqualTo("X selects  ·  Esc goes back");
  }

  @Test
  void aGamepadsButtonsAreRemappedAsKeysAre() {
    phone.set("gamepad.Left Shoulder", "picture").set("gamepad.y", "Full screen");
    phone.send(new Input.PressButton(1, GamepadButton.LEFT_SHOULDER));
    phone.send(new Input.PressButton(2, GamepadButton.Y));
    assertThat(phone.exports).containsExactly("picture of snake", "window FULL_SCREEN");
    assertThat(new KeyMap(new Settings(Map.of("gamepad.strat", "clip")), false).errors())
        .singleElement()
        .asString()
        .contains("Did you mean \"start\"?");
  }
}
