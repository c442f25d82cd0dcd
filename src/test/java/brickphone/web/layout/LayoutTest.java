package brickphone.web.layout;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.lcd.Rect;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutTest {
  @Test
  void aFingerThatLandsNearAKeyGetsItAndOneThatLandsFarOffGetsNone() {
    Layout layout = Layouts.of("classic", 390, 600, 2, true);
    Box zero = layout.key(Key.ZERO).bounds();
    double x = zero.x() + zero.width() / 2;
    assertThat(layout.keyAt(x, zero.bottom() + 30, true)).isEqualTo(Key.ZERO);
    assertThat(layout.keyAt(x, zero.bottom() + 30, false)).isNull();
    assertThat(layout.keyAt(x, zero.bottom() + 200, true)).isNull();
  }

  @ParameterizedTest
  @CsvSource({
    "320, 400, 2, true",
    "360, 560, 2.625, true",
    "430, 740, 3, true",
    "620, 296, 2, true",
    "820, 1020, 2, true",
    "546, 626, 1, false",
    "800, 950, 1.25, false",
    "1800, 2100, 1, false"
  })
  void theScreenAndEveryKeyAreInView(int width, int height, double ratio, boolean touch) {
    for (String skin : List.of("classic", "slim", "aerial", "compact")) {
      Layout layout = Layouts.of(skin, width, height, ratio, touch);
      Box area = new Box(0, 0, width * ratio, height * ratio);
      Rect screen = layout.screen();
      assertInside(layout.glass.bounds(), area);
      assertInside(
          new Box(screen.x(), screen.y(), screen.width(), screen.height()), layout.glass.bounds());
      assertThat(screen.width()).isEqualTo(LcdStyle.LCD.width(layout.scale));
      assertThat(screen.width()).isGreaterThan((int) (0.8 * layout.glass.bounds().width()));
      for (Key key : Key.values()) {
        Box bounds = layout.key(key).bounds();
        assertInside(bounds, area);
        double x = bounds.x() + bounds.width() / 2;
        assertThat(layout.keyAt(x, bounds.y() + bounds.height() / 2, false))
            .as(skin)
            .isEqualTo(key);
      }
    }
  }

  @Test
  void anUprightSmartphoneIsFilledAndOneHeldSidewaysHasTheKeysBesideTheScreen() {
    assertThat(Layouts.of("classic", 390, 590, 3, true).panels.get(0).place().width())
        .isEqualTo(390 * 3);
    Layout sideways = Layouts.of("classic", 800, 320, 3, true);
    assertThat(sideways.key(Key.FOUR).bounds().x()).isGreaterThan(sideways.screen().right());
  }

  @ParameterizedTest
  @CsvSource({
    "390, 600, 3, true",
    "412, 720, 2.625, true",
    "360, 640, 2, true",
    "320, 440, 2, false"
  })
  void theSlimSkinKeepsItsOutlineWhileItsKeysSuitThumbs(
      int width, int height, double ratio, boolean whole) {
    Box part = Layouts.of("slim", width, height, ratio, true).panels.get(0).part();
    assertThat(part.width() > 535 && part.height() > 1243).as("%s", part).isEqualTo(whole);
  }

  @Test
  void theNameAboveTheScreenIsNeverCutThrough() {
    for (int height = 480; height < 700; height += 3) {
      double top = Layouts.of("classic", 390, height, 2, true).panels.get(0).part().y();
      assertThat(top < 105 || top > 137)
          .as("a cut at %s, for a height of %d", top, height)
          .isTrue();
    }
  }

  private static void assertInside(Box inner, Box outer) {
    Box both = inner.union(outer);
    assertThat(both.width() + both.height())
        .as("%s in %s", inner, outer)
        .isLessThan(outer.width() + outer.height() + 1);
  }
}
