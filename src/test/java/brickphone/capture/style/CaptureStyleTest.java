package brickphone.capture.style;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.api.Key;
import brickphone.capture.FakeScenes;
import brickphone.capture.PicturePainter;
import brickphone.core.Scene;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.lcd.Rect;
import brickphone.render.phone.Handset;
import brickphone.render.skin.Cover;
import brickphone.render.skin.Skins;
import brickphone.testing.SeenLcd;
import brickphone.text.BadInputException;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Close-ups and captions. */
class CaptureStyleTest {
  private static final Skins SKINS = new Skins(Path.of("no-such-folder"));
  private static final Scene SCENE =
      new Scene(FakeScenes.numbered(7).frame(), Set.of(Key.values()), true);
  private static final Caption LONG = new Caption("Ça va? Beat my 244, if you are quick enough");

  static List<String> skins() {
    return SKINS.names();
  }

  private static CaptureStyle style(String picture, LcdStyle look, int scale) {
    Handset phone =
        picture.equals("screen") ? null : SKINS.find(Skins.DEFAULT).handset(Cover.ORIGINAL);
    return new CaptureStyle(
        look, scale, phone, picture.equals("close-up"), Caption.NONE, Framing.NONE);
  }

  private static BufferedImage inFullColour(CaptureStyle style) {
    PicturePainter painter = PicturePainter.of(style);
    painter.paint(0, SCENE);
    return painter.picture();
  }

  private static BufferedImage asInAGif(CaptureStyle style) {
    PicturePainter painter = new PicturePainter.Screen(style.renderer(), style.framing());
    painter.paint(0, SCENE);
    return painter.picture();
  }

  private static int[] pixels(BufferedImage image, Rect area) {
    return image.getRGB(area.x(), area.y(), area.width(), area.height(), null, 0, area.width());
  }

  @ParameterizedTest
  @MethodSource("skins")
  void theScreenIsTwoFifthsOfACloseUpOrMore(String skin) {
    Handset phone = SKINS.find(skin).handset(Cover.ORIGINAL);
    for (LcdStyle look : List.of(LcdStyle.LCD, LcdStyle.FLAT)) {
      for (int scale = 1; scale <= 32; scale++) {
        Framing.Layout file =
            new CaptureStyle(look, scale, phone, true, Caption.NONE, Framing.NONE)
                .withSlimMarginAt(scale)
                .layout();
        assertThat((double) look.width(scale) * look.height(scale) / (file.width() * file.height()))
            .isBetween(0.4, 0.6);
      }
    }
  }

  @Test
  void aCloseUpIsAPartOfTheWholePhoneWithAllOfItsScreen() {
    CaptureStyle whole = style("phone", LcdStyle.LCD, 4);
    CaptureStyle closeUp = style("close-up", LcdStyle.LCD, 4);
    Rect part = whole.phone().geometry().closeUpAt(whole.layout().height(), 336, 240);
    assertThat(pixels(inFullColour(closeUp), closeUp.layout().picture()))
        .isEqualTo(pixels(inFullColour(whole), part));
    assertThat(SeenLcd.in(asInAGif(closeUp), LcdStyle.LCD).orElseThrow().frame())
        .isEqualTo(SCENE.frame());
  }

  @ParameterizedTest
  @ValueSource(strings = {"screen", "close-up", "phone"})
  void aCaptionLiesUnderThePictureInTheScreensTwoColours(String picture) {
    CaptureStyle bare = style(picture, LcdStyle.LCD, 4);
    CaptureStyle captioned = bare.withCaption(LONG);
    Rect place = bare.layout().picture();
    Rect band = captioned.layout().caption().bounds();
    BufferedImage image = inFullColour(captioned);
    assertThat(image.getWidth()).isEqualTo(place.width());
    assertThat(band.y()).isGreaterThanOrEqualTo(place.bottom());
    assertThat(pixels(image, place)).isEqualTo(pixels(inFullColour(bare), place));
    assertThat(Arrays.stream(pixels(image, band)).distinct())
        .containsExactly(0xFF2B391A, 0xFFCFE984);
    assertThat(pixels(asInAGif(captioned), band)).isEqualTo(pixels(image, band));
  }

  @Test
  void everyLetterStaysInsideTheBandAtAnyScale() {
    for (int scale = 1; scale <= 32; scale++) {
      for (Caption caption : List.of(LONG, new Caption("W".repeat(30)), new Caption("Éj|"))) {
        Framing.Layout file = style("screen", LcdStyle.FLAT, scale).withCaption(caption).layout();
        Rect band = file.caption().bounds();
        assertThat(band.union(new Rect(0, 0, file.width(), file.height())))
            .isEqualTo(new Rect(0, 0, file.width(), file.height()));
        assertThat(String.join("", file.caption().lines()))
            .isEqualToIgnoringWhitespace(caption.text());
        file.paintCaption((dot, argb) -> assertThat(band.union(dot)).isEqualTo(band));
      }
    }
  }

  @Test
  void twoLinesAreAboutEquallyLong() {
    Caption caption = new Caption("New high score, and no walls!");
    assertThat(style("close-up", LcdStyle.LCD, 4).withCaption(caption).layout().caption().lines())
        .containsExactly("New high score,", "and no walls!");
  }

  @Test
  void theMarginAndTheShapeGoRoundTheCaptionToo() {
    CaptureStyle style = style("screen", LcdStyle.FLAT, 2).withCaption(LONG);
    Framing.Layout framed = style.withFraming(new Framing(5, 2, null)).layout();
    assertThat(framed.height()).isEqualTo(style.layout().height() + 10);
    assertThat(framed.width()).isEqualTo(2 * framed.height());
    assertThat(framed.caption().bounds().bottom()).isEqualTo(framed.height() - 5);
  }

  @Test
  void aCaptionIsCleanedAndRefusedAsAMessageIs() {
    assertThat(new Caption(" It’s\ncafe\u0301 ").text()).isEqualTo("It's café");
    assertThat(new Caption(" \n")).isEqualTo(Caption.NONE);
    assertThatThrownBy(() -> new Caption("Łódź"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("U+0141");
    for (int words : new int[] {20, 10_000}) {
      assertThatThrownBy(() -> new Caption("word ".repeat(words)))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("two lines");
    }
  }
}
