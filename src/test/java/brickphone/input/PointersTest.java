package brickphone.input;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.apps.BuiltInApps;
import brickphone.controls.Action;
import brickphone.render.lcd.Rect;
import brickphone.session.FakePhone;
import brickphone.session.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class PointersTest {
  /** A screen at twice its size, and below it a column of keys that are each 100 high. */
  private static final class Column implements Pointers.Surface {
    @Override
    public Key keyAt(double x, double y, boolean landing) {
      return y < 1000 ? null : List.of(Key.FOUR, Key.TWO, Key.NAVI).get((int) (y - 1000) / 100);
    }

    @Override
    public Rect screen() {
      return new Rect(100, 100, 168, 96);
    }

    @Override
    public double ratio() {
      return 2;
    }
  }

  private final List<String> heard = new ArrayList<>();
  private final Pointers pointers = new Pointers(this::hear, Column::new);

  private void hear(Input input) {
    if (input instanceof Input.Press press) {
      heard.add(((Action.PhoneKey) press.action()).name());
    } else if (input instanceof Input.Slide slide) {
      heard.add("to " + slide.key().name());
    } else if (input instanceof Input.Run run) {
      heard.add(((Action.PhoneKey) run.action()).name());
    } else {
      heard.add(input instanceof Input.Click click ? click.x() + "," + click.y() : "off");
    }
  }

  @Test
  void aThumbRollsFromDigitToDigitButNotOntoNavi() {
    pointers.down(1, 0, 1050);
    pointers.move(1, 0, 1150);
    pointers.move(1, 0, 1250);
    pointers.up(1);
    assertThat(heard).containsExactly("4", "to 2", "off");
  }

  @Test
  void onlyAGameFollowsAThumbThatRolls() {
    FakePhone phone = new FakePhone();
    Pointers thumbs = new Pointers(phone::send, Column::new);
    for (Key down : List.of(Key.FOUR, Key.TWO)) {
      thumbs.down(1, 0, 1050);
      thumbs.move(1, 0, 1150);
      phone.pass(500);
      assertThat(phone.shown.get(phone.shown.size() - 1).keysDown()).containsExactly(down);
      thumbs.up(1);
      phone.send(new Input.Play(BuiltInApps.SNAKE, OptionalLong.of(1))).pass(100);
    }
  }

  @Test
  void oneSwipeCanTurnSeveralTimesButADiagonalDoesNotDither() {
    pointers.down(1, 180, 180);
    pointers.move(1, 180, 170);
    assertThat(heard).isEmpty();
    pointers.move(1, 180, 140);
    pointers.move(1, 140, 105);
    pointers.move(1, 100, 105);
    pointers.up(1);
    assertThat(heard).containsExactly("up", "to left", "off");
  }

  @Test
  void aTapOnTheScreenOrItsRimClicksUnlessItIsCancelled() {
    for (int x : new int[] {184, 90, 50}) {
      pointers.down(1, x, 148);
      pointers.up(1);
    }
    pointers.down(1, 184, 148);
    pointers.cancel(1);
    assertThat(heard).containsExactly("42,24", "0,24");
  }

  @Test
  void aTouchpadScrollsOnceItsFractionsMakeANotch() {
    for (double notches : new double[] {0.4, 0.4, 0.4, -1}) {
      pointers.wheel(notches);
    }
    assertThat(heard).containsExactly("scroll-down", "scroll-up");
  }
}
