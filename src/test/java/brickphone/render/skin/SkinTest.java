package brickphone.render.skin;

import static brickphone.render.skin.TestSkins.example;
import static brickphone.render.skin.TestSkins.pixel;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.api.Key;
import brickphone.render.lcd.Argb;
import brickphone.render.lcd.Rect;
import brickphone.render.phone.SkinImage;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SkinTest {
  private static final List<String> KEYPAD =
      List.of("1", "2", "3", "4", "5", "6", "7", "8", "9", "star", "0", "hash");

  private static String inkscape() throws IOException {
    try (InputStream in = SkinTest.class.getResourceAsStream("inkscape.svg")) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  private static SkinImage draw(Skin skin) {
    return skin.rasterise(Cover.ORIGINAL, 800);
  }

  @Test
  void findsEveryPartOfAnInkscapeFile() throws IOException {
    SkinImage image = draw(TestSkins.of(inkscape()));
    assertThat(image.width()).isEqualTo(500);
    assertThat(image.lcd()).isEqualTo(new Rect(35, 50, 430, 330));
    for (int i = 0; i < KEYPAD.size(); i++) {
      int x = 40 + i % 3 * 150;
      int y = 520 + i / 3 * 60;
      assertThat(image.keyAt(x + 60, y + 20).map(Key::word)).contains(KEYPAD.get(i));
      assertThat(image.keyAt(x + 60, y - 3)).isEmpty();
      assertThat(image.keyAt(x + 123, y + 20)).isEmpty();
    }
    assertThat(image.keyAt(250, 450)).contains(Key.NAVI);
    assertThat(image.keyAt(193, 433)).as("a corner of the ellipse's bounds").isEmpty();
    assertThat(image.keyAt(100, 450)).as("an invisible shape").contains(Key.C);
    assertThat(image.keyAt(400, 420)).as("in a hidden layer").contains(Key.SCROLL_UP);
    assertThat(image.keyAt(400, 480)).contains(Key.SCROLL_DOWN);
    assertThat(image.keyAt(-5, 9000)).isEmpty();
  }

  @Test
  void theBacklightLayerShowsOnlyWhenLit() throws IOException {
    for (String svg : List.of(inkscape(), inkscape().replace("display:none", ""))) {
      SkinImage image = draw(TestSkins.of(svg));
      assertThat(pixel(image, true, 250, 20)).isEqualTo(0xFF00FF00);
      assertThat(pixel(image, false, 250, 20)).isEqualTo(pixel(image, false, 100, 20));
    }
  }

  @Test
  void withoutABacklightLayerTheLightTintsTheKeys() {
    SkinImage image = TestSkins.of(example()).rasterise(Cover.ORIGINAL, 300);
    assertThat(pixel(image, false, 100, 224)).isEqualTo(0xFFDDDDDD);
    assertThat(pixel(image, true, 100, 224) & 255).isLessThan(0xD0);
    assertThat(pixel(image, true, 5, 224)).isEqualTo(0xFF336655);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aByteOrderMarkAndCrlfChangeNothing(String encoding) {
    byte[] saved = ("\uFEFF" + example().replace("\n", "\r\n")).getBytes(Charset.forName(encoding));
    assertThat(TestSkins.same(draw(TestSkins.of(saved)), draw(TestSkins.of(example())))).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "width='200' height='300'",
        "width='150pt' height='225pt'",
        "width='100%' height='100%' viewBox='0,0,200,300'",
        "width='2in' height='3in' viewBox='0 0 200 300'"
      })
  void readsThePageInAnyUnits(String page) {
    Skin skin = TestSkins.of(example().replace("viewBox=\"0 0 200 300\"", page));
    assertThat(skin.geometry().lcdAt(600)).isEqualTo(new Rect(28, 28, 344, 264));
  }

  @Test
  void thePageMayStartAnywhere() {
    Skin skin = TestSkins.of(example().replace("0 0 200 300", "-20 -100 240 400"));
    assertThat(draw(skin).lcd()).isEqualTo(new Rect(68, 228, 344, 264));
    assertThat(draw(skin).keyAt(240, 648)).contains(Key.FIVE);
  }

  @Test
  void aKeyWithinAnotherCanBeClicked() {
    String svg =
        TestSkins.exampleWith("<rect id='key-navi' y='150' width='200' height='150' fill='none'/>")
            .replace("id=\"key-navi\"", "");
    SkinImage image = TestSkins.of(svg).rasterise(Cover.ORIGINAL, 300);
    assertThat(image.keyAt(100, 224)).contains(Key.FIVE);
    assertThat(image.keyAt(5, 224)).contains(Key.NAVI);
  }

  @Test
  void aCoverRecoloursTheShellAloneAndKeepsItsShading() throws IOException {
    SkinImage image = TestSkins.of(inkscape()).rasterise(Cover.parse("#c02020"), 800);
    int middle = pixel(image, false, 15, 400);
    assertThat(middle >> 16 & 255).isBetween(0xB8, 0xC8);
    assertThat(middle & 255).isBetween(0x18, 0x28);
    assertThat(Argb.tone(pixel(image, false, 15, 100))).isGreaterThan(Argb.tone(middle) + 5);
    assertThat(Argb.tone(pixel(image, false, 15, 700))).isLessThan(Argb.tone(middle) - 5);
    assertThat(pixel(image, false, 250, 540)).as("a key").isEqualTo(0xFFE6E6E6);
    assertThat(pixel(image, false, 0, 0) >>> 24).as("beside the phone").isZero();
  }

  @Test
  void aSkinWithoutACoverStaysAsItIs() {
    Skin skin = TestSkins.of(example().replace("id=\"cover\"", "id=\"covered\""));
    assertThat(TestSkins.same(skin.rasterise(Cover.parse("red"), 800), draw(skin))).isTrue();
  }

  @Test
  void namesEveryMissingId() {
    Skin skin = TestSkins.of(example().replaceAll("id=\"(lcd|key-7|key-scroll-up)\"", ""));
    assertThatThrownBy(skin::geometry)
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("mine.svg: no elements have the ids lcd, key-7, key-scroll-up. ");
  }

  @Test
  void namesAKeyThatIsOffThePage() {
    Skin skin = TestSkins.of(example().replace("x=\"74\" y=\"212\"", "x=\"740\""));
    assertThatThrownBy(skin::geometry).hasMessageContaining("key-5 covers nothing on the page");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\0\0\0", "\u0089PNG", "<html/>", "<svg><g></svg>", "<svg/>"})
  void whatIsNoSkinGetsAPlainMessage(String text) {
    assertThatThrownBy(TestSkins.of(text)::geometry)
        .isInstanceOf(BadInputException.class)
        .message()
        .matches("mine\\.svg: .*(\n.*)?")
        .doesNotContain("Exception");
  }
}
