package brickphone.render.skin;

import static brickphone.render.skin.TestSkins.exampleWith;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import brickphone.render.skin.svg.SvgPicture;
import brickphone.render.skin.svg.SvgReader;
import brickphone.render.skin.svg.SvgSupport;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What editors write is either drawn or named. */
class SvgSupportTest {
  private static final String BLUE = "<rect width='9' height='300' fill='#00f'/>";
  private static final String RED = "<rect width='9' height='300' fill='#f00'/>";

  @Test
  void anIllustratorFileIsDrawn() throws IOException {
    Skin skin = TestSkins.of(Files.readAllBytes(TestSkins.file("illustrator-switch.svg")));
    assertThat(TestSkins.pixel(skin.rasterise(Cover.ORIGINAL, 300), false, 7, 150))
        .isEqualTo(0xFFC00000);
    assertThat(skin.warning()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<switch>BLUE RED</switch>",
        "<switch><title>t</title><switch>BLUE</switch>RED</switch>",
        "<switch><g requiredExtensions='urn:x'>RED</g>BLUE</switch>",
        "<switch><g systemLanguage='fr'>RED</g><g systemLanguage='de, en-GB'>BLUE</g>RED</switch>",
        "<switch><foreignObject><p>Hello</p></foreignObject>BLUE</switch>",
        "<switch fill='#00f' transform='scale(9)'><rect width='1' height='30'/></switch>",
        "<switch><use href='#later'/><g id='later'>BLUE</g></switch>",
        "BLUE<g requiredExtensions='urn:x'>RED</g><flowRoot><flowPara/></flowRoot>"
      })
  void aSwitchDrawsItsFirstChildThatApplies(String elements) {
    Skin skin = TestSkins.of(exampleWith(elements.replace("BLUE", BLUE).replace("RED", RED)));
    assertThat(TestSkins.pixel(skin.rasterise(Cover.ORIGINAL, 300), false, 7, 150))
        .isEqualTo(0xFF0000FF);
    assertThat(skin.warning()).isEmpty();
  }

  @Test
  void aLinkWithinTextKeepsItsWords() {
    byte[] svg = "<svg><text>see <a href='x'>this</a></text></svg>".getBytes(UTF_8);
    assertThat(SvgSupport.rewrite(SvgReader.read(svg)).toXml()).contains("<tspan>this</tspan>");
  }

  @ParameterizedTest
  @CsvSource({
    "flowRoot, <flowRoot><flowPara>Hello</flowPara></flowRoot>",
    "foreignObject, <foreignObject><p>Hello</p></foreignObject>",
    "foreignObject, <switch><foreignObject/></switch>",
    "feMorphology, <filter id='f'><feMorphology radius='2'/></filter><g filter='url(#f)'/>"
  })
  void whatCannotBeDrawnIsNamed(String tag, String elements) {
    assertThat(TestSkins.of(exampleWith(elements)).warning().orElseThrow())
        .startsWith("mine.svg: <" + tag + "> can't be drawn");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<image clip-path='url(#round)' PHOTO/>",
        "<image mask='url(#m)' PHOTO/>",
        "<style>.a{clip-path:url(#round)}</style><g class='a'><image PHOTO/></g>",
        "<rect y='280' width='200' height='20' fill='url(#g)' clip-path='url(#round)'/>",
        "<rect y='280' width='200' height='20' fill='url(#g)' mask='url(#m)'/>"
      })
  void clipsAndMasksLeaveNoHoles(String element) throws IOException {
    String file = Files.readString(TestSkins.file("clipped-photo.svg"));
    String photo = file.substring(file.indexOf("<image"), file.indexOf("</svg>"));
    String svg =
        file.replace(
            photo,
            "<linearGradient id='g'><stop/><stop offset='1' stop-color='blue'/></linearGradient>"
                + "<mask id='m'><circle cx='100' cy='289' r='6' fill='#fff'/></mask>"
                + element.replace("PHOTO", photo.replaceAll("<image|clip-path=\\S+|/>", "")));
    SkinArt art = new SkinArt(svg.getBytes(UTF_8), SvgPicture.Clipping.EXACT);
    for (int height : new int[] {300, 600, 993}) {
      SkinImage image = art.rasterise(Cover.ORIGINAL, height);
      assertThat(Arrays.stream(image.face(false).pixels).filter(argb -> argb >>> 24 < 255))
          .isEmpty();
      assertThat(TestSkins.pixel(image, false, image.width() / 2, height * 289 / 300))
          .isNotEqualTo(0xFFC00000);
    }
  }
}
