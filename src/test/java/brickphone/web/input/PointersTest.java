package brickphone.web.input;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.session.Action;
import brickphone.session.Input;
import brickphone.web.layout.Box;
import brickphone.web.layout.Layout;
import brickphone.web.layout.Layouts;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PointersTest {
  private final Layout layout = Layouts.of("classic", 390, 600, 2, true);
  private final int screenX = layout.screen.x() + layout.screen.width() / 2;
  private final int screenY = layout.screen.y() + layout.screen.height() / 2;
  private final List<String> heard = new ArrayList<>();
  private boolean steering = true;
  private final Pointers pointers = new Pointers(this::hear, () -> steering, () -> layout);

  private void hear(Input input) {
    if (input instanceof Input.Press press) {
      heard.add(((Action.PhoneKey) press.action()).name());
    } else {
      heard.add(input instanceof Input.Click click ? click.x() + "," + click.y() : "off");
    }
  }

  private void slideTo(Key key) {
    Box box = layout.key(key).bounds();
    pointers.move(1, box.x() + box.width() / 2, box.y() + box.height() / 2);
  }

  @Test
  void aNearMissGoesToTheNearestKeyAtOnceAndAFarOneToNone() {
    Box zero = layout.key(Key.ZERO).bounds();
    pointers.down(1, zero.x() + zero.width() / 2, zero.y() + zero.height() + 30);
    pointers.down(2, zero.x() + zero.width() / 2, zero.y() + zero.height() + 200);
    assertThat(heard).containsExactly("0");
    pointers.up(2);
    pointers.up(1);
    assertThat(heard).containsExactly("0", "off");
  }

  @Test
  void aThumbRollsFromDigitToDigitOnlyInAGame() {
    Box four = layout.key(Key.FOUR).bounds();
    pointers.down(1, four.x(), four.y() + four.height() / 2);
    slideTo(Key.TWO);
    slideTo(Key.NAVI);
    steering = false;
    slideTo(Key.SIX);
    assertThat(heard).containsExactly("4", "off", "2");
  }

  @Test
  void oneSwipeCanTurnSeveralTimesButADiagonalDoesNotDither() {
    pointers.down(1, screenX, screenY);
    pointers.move(1, screenX, screenY - 10);
    assertThat(heard).isEmpty();
    pointers.move(1, screenX, screenY - 40);
    pointers.move(1, screenX - 40, screenY - 75);
    pointers.move(1, screenX - 80, screenY - 75);
    pointers.up(1);
    assertThat(heard).containsExactly("up", "off", "left", "off");
  }

  @Test
  void aTapOnTheScreenIsAClickInAGameAndInAMenu() {
    pointers.down(1, screenX, screenY);
    pointers.up(1);
    steering = false;
    pointers.down(1, screenX, screenY);
    pointers.up(1);
    pointers.down(1, screenX, screenY);
    pointers.cancel(1);
    assertThat(heard).containsExactly("42,24", "42,24");
  }
}
