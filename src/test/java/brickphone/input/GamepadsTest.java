package brickphone.input;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.session.Input;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GamepadsTest {
  private final List<String> heard = new ArrayList<>();
  private final Gamepads pads = new Gamepads("a start", input -> heard.add(describe(input)));

  private static String describe(Input input) {
    return input instanceof Input.PressButton press
        ? press.pad() + " " + press.button().word
        : "off " + describe((Input) ((Input.Release) input).sourceId());
  }

  private void hold(int id, boolean listening, Integer... buttons) {
    pads.update(id, List.of(buttons)::contains, 0, 0, listening);
  }

  @Test
  void aButtonActsOnceHoweverLongItIsHeld() {
    hold(7, true, 1);
    hold(7, true, 1);
    hold(7, true);
    assertThat(heard).containsExactly("0 start", "off 0 start");
  }

  @Test
  void theStickHasADeadZoneAndDoesNotChatterAtItsEdge() {
    for (double push : new double[] {0, 0.3, 0.55}) {
      pads.update(7, button -> false, 0, push, true);
    }
    assertThat(heard).isEmpty();
    for (double push : new double[] {0.65, 0.55, 0.65, 0.3, -1}) {
      pads.update(7, button -> false, 0, push, true);
    }
    assertThat(heard).containsExactly("0 down", "off 0 down", "0 up");
  }

  @Test
  void whatGoesDownWhileThePhoneIsNotListeningNeverCounts() {
    hold(7, true, 0);
    hold(7, false, 0, 1);
    hold(7, true, 0, 1);
    assertThat(heard).containsExactly("0 a", "off 0 a");
  }

  @Test
  void aPadKeepsItsNumberAndANewOneTakesTheLowestThatIsFree() {
    hold(7, true, 0);
    hold(3, true, 0);
    pads.unplug(7);
    hold(3, true, 0, 1);
    hold(9, true, 0);
    assertThat(heard).containsExactly("0 a", "1 a", "off 0 a", "1 start", "0 a");
  }
}
