package brickphone.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Scene;
import brickphone.desktop.overlay.WindowLayout;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.lcd.Rect;
import brickphone.render.phone.PhonePainter;
import brickphone.render.phone.SkinImage;
import brickphone.render.skin.Cover;
import brickphone.render.skin.Skin;
import brickphone.render.skin.Skins;
import brickphone.testing.SeenLcd;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** X11 has no fractional scaling, so these paint into an image that is scaled as a screen is. */
class ScalingTest {
  private static final Frame CHECKERBOARD =
      Frame.of(("#.".repeat(42) + "\n" + ".#".repeat(42) + "\n").repeat(24));

  private final PhoneCanvas canvas = new PhoneCanvas(() -> {});
  private final PhoneLayer phoneLayer = canvas.phoneLayer;
  private WindowLayout layout;
  private SkinImage skin;
  private PhonePainter phone;

  private void open(double density, LcdStyle style) {
    Monitor monitor = new Monitor(new Rectangle(1280, 720), density);
    Skin classic = Skins.builtIn(Skins.DEFAULT);
    WindowSizes sizes = new WindowSizes(classic.geometry(), style);
    int scale = sizes.largestScaleWithin(monitor.room(), monitor.unit());
    Dimension size = monitor.toPixels(monitor.fromPixels(sizes.window(scale, monitor.unit())));
    layout = new WindowLayout(size.width, size.height, monitor.unit(), false);
    skin = classic.rasterise(Cover.ORIGINAL, sizes.phoneHeight(sizes.scaleIn(layout.phoneArea())));
    phone = PhonePainter.of(skin, style, 0);
    canvas.arrange(layout);
    phoneLayer.set(phone);
    phoneLayer.place(skin.height(), layout);
    phoneLayer.show(Scene.of(CHECKERBOARD));
    phoneLayer.advance(0);
  }

  private BufferedImage paint(double density) {
    BufferedImage screen =
        new BufferedImage(layout.width(), layout.height(), BufferedImage.TYPE_INT_RGB);
    Graphics2D g = screen.createGraphics();
    g.scale(density, density);
    canvas.repair(g);
    return screen;
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 1.25, 1.75})
  void aCheckerboardHasEqualCellsAndClicksHitTheirKeys(double density) {
    open(density, LcdStyle.FLAT);
    SeenLcd lcd = SeenLcd.in(paint(density), LcdStyle.FLAT).orElseThrow();
    assertThat(lcd.frame()).isEqualTo(CHECKERBOARD);
    assertThat(lcd.strays()).isZero();
    for (Key key : Key.values()) {
      Rect area = skin.bounds(key);
      double x = area.x() + area.width() / 2.0 + lcd.area().x - phone.screen().x();
      double y = area.y() + area.height() / 2.0 + lcd.area().y - phone.screen().y();
      Point click = new Point((int) (x / density), (int) (y / density));
      Point pixel = MouseHandler.toPixel(click, density);
      assertThat(phoneLayer.keyAt(pixel.x, pixel.y, true)).isEqualTo(key);
    }
  }

  @ParameterizedTest
  @CsvSource({"1366, 768, 1, 3", "1920, 1080, 1, 4", "3840, 2160, 1, 9", "1920, 1080, 2, 9"})
  void theWindowOpensAsLargeAsFits(int width, int height, int density, int scale) {
    Monitor monitor = new Monitor(new Rectangle(width, height), density);
    WindowSizes sizes = new WindowSizes(Skins.builtIn(Skins.DEFAULT).geometry(), LcdStyle.FLAT);
    assertThat(sizes.largestScaleWithin(monitor.room(), monitor.unit())).isEqualTo(scale);
  }

  @ParameterizedTest
  @CsvSource({"slim, 768, 2", "slim, 728, 2", "slim, 600, 1", "classic, 480, 1"})
  void aTallPhoneIsCroppedALittleRatherThanShownAtScaleOne(String name, int height, int scale) {
    Monitor monitor = new Monitor(new Rectangle(1366, height), 1);
    WindowSizes sizes = new WindowSizes(Skins.builtIn(name).geometry(), LcdStyle.LCD);
    assertThat(sizes.largestScaleWithin(monitor.room(), monitor.unit())).isEqualTo(scale);
  }

  @Test
  void onceThePictureHasSettledNothingRepaints() {
    open(1, LcdStyle.LCD.withGhosting(true));
    phoneLayer.show(Scene.of(Frame.BLANK));
    long now = 0;
    for (long wait; (wait = phoneLayer.advance(now)) != Long.MAX_VALUE; now += wait) {
      assertThat(now).as("the length of the fade").isLessThan(2_000 * Game.MILLI);
    }
    assertThat(now).isPositive();
    assertThat(SeenLcd.in(paint(1), LcdStyle.LCD).orElseThrow().frame()).isEqualTo(Frame.BLANK);
    assertThat(phoneLayer.advance(now + 1_000 * Game.MILLI)).isEqualTo(Long.MAX_VALUE);
    assertThat(canvas.isDamaged()).isFalse();
  }
}
