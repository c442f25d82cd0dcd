package brickphone.render.skin;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.core.Frame;
import brickphone.core.Scene;
import brickphone.render.lcd.Argb;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.lcd.Rect;
import brickphone.render.phone.PhonePainter;
import brickphone.render.phone.SkinGeometry;
import brickphone.render.phone.SkinImage;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PhonePainterTest {
  private static final Skin CLASSIC = Skins.builtIn("classic");
  private static final SkinImage SMALL = CLASSIC.rasterise(Cover.ORIGINAL, 430);
  private static final Frame CHECKERBOARD =
      Frame.of(("#.".repeat(42) + "\n" + ".#".repeat(42) + "\n").repeat(24));

  private static int[] painted(SkinImage skin, LcdStyle style, Scene scene) {
    PhonePainter phone = PhonePainter.of(skin, style, 0);
    phone.paint(0, scene);
    return phone.pixels();
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 1.25, 1.75})
  void cellsAreEqualAndClicksHitAtAnyScaling(double scaling) {
    SkinImage skin = CLASSIC.rasterise(Cover.ORIGINAL, (int) (420 * scaling));
    PhonePainter phone = PhonePainter.of(skin, LcdStyle.FLAT, 0);
    phone.paint(0, Scene.of(CHECKERBOARD));
    int scale = (int) (2 * scaling);
    Rect screen = phone.screen();
    assertThat(screen.width()).isEqualTo(84 * scale);
    assertThat((screen.x() + screen.width() / 2.0) - (skin.lcd().x() + skin.lcd().width() / 2.0))
        .isBetween(-0.5, 0.5);
    assertThat((screen.y() + screen.height() / 2.0) - (skin.lcd().y() + skin.lcd().height() / 2.0))
        .isBetween(-0.5, 0.5);
    int[] expected = new int[screen.width() * screen.height()];
    Arrays.setAll(
        expected,
        i ->
            (i % screen.width() / scale + i / screen.width() / scale) % 2 == 0
                ? 0xFF2B391A
                : 0xFFCFE984);
    int[] shown =
        PhoneImage.of(phone)
            .getRGB(
                screen.x(), screen.y(), screen.width(), screen.height(), null, 0, screen.width());
    assertThat(Arrays.mismatch(shown, expected)).isEqualTo(-1);
    assertThat(skin.keyAt((int) (120 * scaling), (int) (335 * scaling))).contains(Key.FIVE);
  }

  @Test
  void theRestOfTheGlassHasTheLcdsColour() {
    PhonePainter phone = PhonePainter.of(SMALL, LcdStyle.LCD, 1);
    for (boolean lit : new boolean[] {true, false}) {
      phone.paint(0, new Scene(CHECKERBOARD, Set.of(), lit));
      assertThat(PhoneImage.of(phone).getRGB(phone.screen().x() - 1, phone.screen().y() - 1))
          .isEqualTo(lit ? 0xFFCFE984 : 0xFFAEC48E);
    }
  }

  @Test
  void theScreenAloneHasARimThatFollowsTheLight() {
    PhonePainter alone = PhonePainter.screenAlone(LcdStyle.LCD, 3);
    assertThat(alone.screen()).isEqualTo(new Rect(3, 3, 252, 192));
    for (boolean lit : new boolean[] {true, false}) {
      assertThat(alone.paint(0, new Scene(CHECKERBOARD, Set.of(), lit)))
          .containsExactly(alone.size());
      assertThat(PhoneImage.of(alone).getRGB(0, 0)).isEqualTo(lit ? 0xFFCFE984 : 0xFFAEC48E);
    }
  }

  @Test
  void theScaleIsAsGivenWhereItFits() {
    for (int scale = 1; scale <= 32; scale++) {
      for (LcdStyle style : List.of(LcdStyle.LCD, LcdStyle.FLAT)) {
        int height = CLASSIC.geometry().heightForScale(style, scale);
        Rect glass = CLASSIC.geometry().lcdAt(height);
        assertThat(style.scaleWithin(glass.width(), glass.height())).isEqualTo(scale);
      }
    }
    assertThat(PhonePainter.of(SMALL, LcdStyle.FLAT, 1).scale()).isEqualTo(1);
    assertThat(PhonePainter.of(SMALL, LcdStyle.FLAT, 9).scale()).isEqualTo(2);
  }

  @Test
  void evenTheTiniestPhoneHoldsItsLcd() {
    SkinImage skin = CLASSIC.rasterise(Cover.ORIGINAL, 1);
    assertThat(skin.lcd().union(PhonePainter.of(skin, LcdStyle.LCD, 0).screen()))
        .isEqualTo(skin.lcd());
  }

  @Test
  void reportsOnlyWhatChanged() {
    PhonePainter phone = PhonePainter.of(SMALL, LcdStyle.FLAT, 0);
    Scene blank = Scene.of(Frame.BLANK);
    assertThat(phone.paint(0, blank)).containsExactly(new Rect(0, 0, SMALL.width(), 430));
    assertThat(phone.paint(1, blank)).isEmpty();
    assertThat(phone.paint(2, new Scene(Frame.of("#"), Set.of(Key.TWO), true)))
        .containsExactly(
            SMALL.bounds(Key.TWO), new Rect(phone.screen().x(), phone.screen().y(), 2, 2));
  }

  @Test
  void withTheGlowOffTheLightChangesNothing() {
    LcdStyle dull = new LcdStyle(false, LcdStyle.Palette.CLASSIC, true, true, true, false, false);
    PhonePainter phone = PhonePainter.of(SMALL, dull, 0);
    phone.paint(0, new Scene(CHECKERBOARD, Set.of(), false));
    assertThat(phone.paint(1, Scene.of(CHECKERBOARD))).isEmpty();
  }

  @Property(tries = 20, seed = "3310")
  void repaintingEqualsPaintingAfreshAndReportsEveryChange(@ForAll long seed) {
    Random random = new Random(seed);
    PhonePainter phone = PhonePainter.of(SMALL, LcdStyle.LCD, 0);
    int[] copy = new int[phone.pixels().length];
    for (int step = 0; step < 8; step++) {
      Set<Key> down = new HashSet<>();
      random.ints(6, 0, 16).forEach(i -> down.add(Key.values()[i]));
      Frame frame = Frame.drawn(screen -> screen.pixel(random.nextInt(84), random.nextInt(48)));
      Scene scene = new Scene(frame, down, random.nextInt(5) > 0);
      for (Rect area : phone.paint(step, scene)) {
        int corner = area.y() * SMALL.width() + area.x();
        PhoneImage.of(phone)
            .getRGB(area.x(), area.y(), area.width(), area.height(), copy, corner, SMALL.width());
      }
      assertThat(Arrays.mismatch(copy, painted(SMALL, LcdStyle.LCD, scene))).isEqualTo(-1);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"classic", "aerial", "compact"})
  void aShortSkinFitsALaptopAndIsMostlyScreen(String name) {
    SkinGeometry geometry = Skins.builtIn(name).geometry();
    int height = geometry.heightForScale(LcdStyle.LCD, 3);
    assertThat(height).isLessThanOrEqualTo(640);
    assertThat(geometry.lcdAt(height).width()).isGreaterThan(geometry.widthAt(height) * 7 / 10);
  }

  @Test
  void slimHasTheProportionsOfTheRealHandset() {
    Skin slim = Skins.builtIn("slim");
    SkinImage image =
        slim.rasterise(Cover.ORIGINAL, slim.geometry().heightForScale(LcdStyle.LCD, 3));
    PhonePainter phone = PhonePainter.of(image, LcdStyle.LCD, 0);
    phone.paint(0, new Scene(Frame.BLANK, Set.of(), false));
    int[] pixels = phone.pixels();
    int across = image.width();
    int[] body = IntStream.range(0, pixels.length).filter(i -> pixels[i] >>> 24 > 127).toArray();
    double width = IntStream.of(body).map(i -> i % across).distinct().count();
    double height = IntStream.of(body).map(i -> i / across).distinct().count();
    assertThat(height / width).isBetween(2.34, 2.36);
    assertThat(phone.screen().width() / width).isBetween(0.635, 0.645);
  }

  @ParameterizedTest
  @ValueSource(strings = {"classic", "slim", "aerial", "compact"})
  void eachKeyOfABuiltInSkinVisiblyGoesDown(String name) {
    Skin skin = Skins.builtIn(name);
    SkinImage image =
        skin.rasterise(Cover.ORIGINAL, skin.geometry().heightForScale(LcdStyle.LCD, 3));
    for (boolean lit : new boolean[] {true, false}) {
      int[] up = painted(image, LcdStyle.LCD, new Scene(Frame.BLANK, Set.of(), lit));
      assertThat(up[0]).as("beside the phone").isZero();
      for (Key key : Key.values()) {
        Rect bounds = image.bounds(key);
        assertThat(
                image.keyAt(
                    (int) (bounds.x() + bounds.width() / 2.0),
                    (int) (bounds.y() + bounds.height() / 2.0)))
            .contains(key);
        int[] down = painted(image, LcdStyle.LCD, new Scene(Frame.BLANK, Set.of(key), lit));
        long changed =
            IntStream.range(0, up.length)
                .filter(i -> Math.abs(Argb.tone(up[i]) - Argb.tone(down[i])) > 20)
                .count();
        assertThat(changed).as("%s", key).isGreaterThan(bounds.width() * bounds.height() / 3);
      }
    }
  }
}
