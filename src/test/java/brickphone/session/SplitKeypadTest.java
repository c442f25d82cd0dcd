package brickphone.session;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.About;
import brickphone.api.App;
import brickphone.api.Key;
import brickphone.api.Phone;
import brickphone.api.Screen;
import brickphone.apps.BuiltInApps;
import brickphone.controls.Action;
import brickphone.controls.Command;
import brickphone.controls.Keystroke;
import brickphone.input.Gamepads;
import brickphone.replay.Step;
import brickphone.shell.ui.Controls;
import brickphone.shell.ui.ListPage;
import brickphone.testing.Games;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two friends at one keyboard, two gamepads or one smartphone. */
class SplitKeypadTest {
  private final FakePhone phone = new FakePhone().set("duel.rival", "friend");

  private FakePhone play() {
    return phone.send(new Input.Play(BuiltInApps.DUEL, OptionalLong.of(1)));
  }

  /** Presses and holds keys, each written as its name and, after a slash, its place. */
  private void hold(String keys) {
    for (String key : keys.split(" ", -1)) {
      String[] parts = key.split("/", -1);
      char typed = parts[0].length() == 1 ? parts[0].charAt(0) : 0;
      phone.send(
          new Input.KeyDown(
              new Keystroke(
                  key, parts[0], parts.length > 1 ? parts[1] : null, typed, false, false, false)));
    }
  }

  private String pressed() {
    return phone.lastGame().steps().stream()
        .filter(Step.Press.class::isInstance)
        .map(step -> ((Step.Press) step).key().word())
        .collect(Collectors.joining(" "));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"w a s d", "w/w a/a s/s d/d", "z/w q/a s/s d/d w/z a/q", "comma/w a/a o/s e/d"})
  void wasdIsByPlaceAndHeldKeysSwallowNoOthers(String keys) {
    play();
    hold(keys + " up left down right");

    assertThat(pressed()).isEqualTo("2 4 5 6 8 star 0 hash");
    assertThat(phone.shell.controls()).isEqualTo(Controls.SPLIT);
  }

  @Test
  void noLetterFiresAHotkeyInAMatchButTheToolbarStillDoes() {
    play();
    hold("e r f g z l m p");
    assertThat(phone.exports).isEmpty();
    assertThat(phone.shell.controls()).isEqualTo(Controls.SPLIT);

    assertThat(phone.send(new Input.Run(Command.CLIP)).exports).containsExactly("clip of duel");
  }

  @Test
  void theHintNamesEachPlayersKeys() {
    assertThat(play().hint)
        .isEqualTo("Player 1, solid: W A S D  ·  Player 2, hollow: ↑ ← ↓ →  ·  Enter pauses");
    assertThat(phone.send(new Input.UseDevice(Hints.Device.TOUCH)).hint)
        .startsWith("Player 1, solid: 2 4 5 6  ·  Player 2, hollow: 8 * 0 #");
  }

  @Test
  void anAppForTwoThatGivesNoHintGetsOne() {
    App tag =
        new App() {
          @Override
          public About about() {
            return About.named("Tag");
          }

          @Override
          public void start(Phone own) {
            own.splitKeypad();
          }

          @Override
          public void draw(Screen screen) {}
        };
    phone.send(new Input.Play(Games.program(() -> tag), OptionalLong.of(1)));

    assertThat(phone.hint).startsWith("Player 1: W A S D  ·  Player 2: ↑ ← ↓ →");
  }

  @Test
  void eitherPlayersKeysCanBeRemappedAndKeepTheirMeaningElsewhere() {
    phone.set("key.l", "p2-right").set("key.t", "p1-up").set("key.h", "down");
    play();
    hold("l t h");
    assertThat(pressed()).isEqualTo("hash 2 5");

    phone.send(new Input.FocusLost());
    hold("l");
    assertThat(((ListPage) phone.shell.top()).title).isEqualTo("Looks");
  }

  @Test
  void aLonePadIsPlayerTwosAndOfTwoTheFirstIsPlayerOnes() {
    Gamepads pads = new Gamepads("up down a y", play()::send);
    pads.update(7, button -> button == 0, 0, 0, true);
    pads.update(9, button -> button == 1, 0, 0, true);
    pads.update(7, button -> button >= 1, 0, 0, true);

    assertThat(pressed()).isEqualTo("8 0 5 1");
    assertThat(phone.lastGame().toText()).contains("release 8");
  }

  @Test
  void aThumbRollsOnlyWithinItsOwnHalfAndATapOnTheScreenSteersNobody() {
    play()
        .send(new Input.Press(1, Action.of(Key.FIVE)))
        .send(new Input.Press(2, Action.of(Key.ZERO)));
    phone
        .send(new Input.Slide(1, Action.of(Key.EIGHT)))
        .send(new Input.Slide(2, Action.of(Key.HASH)))
        .click(40, 20);

    assertThat(pressed()).isEqualTo("5 0 hash");
  }

  @Test
  void againstThePhoneTheKeysAreAsInAnySnake() {
    phone.set("duel.rival", "easy");
    play();
    hold("s up");

    assertThat(pressed()).isEqualTo("8 2");
  }
}
