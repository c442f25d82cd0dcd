package brickphone.render.skin;

import static brickphone.render.skin.TestSkins.edgePixel;
import static brickphone.render.skin.TestSkins.exampleWith;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import brickphone.render.phone.SkinImage;
import brickphone.render.skin.svg.SvgPicture;
import brickphone.render.skin.svg.SvgReader;
import brickphone.render.skin.svg.SvgSupport;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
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
    assertThat(edgePixel(skin)).isEqualTo(0xFFC00000);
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
    assertThat(edgePixel(skin)).isEqualTo(0xFF0000FF);
    assertThat(skin.warning()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          hsl(210, 50%, 40%)                           | 336699
          HSLA(-150deg 50% 40% / 100%)                 | 336699
          hsl(30.0,100%,80%)                           | ffcc99
          hsla(0,0%,0%,1)                              | 000000
          '#369 icc-color(Coated, .8, .5, .1, 0)'      | 336699
          light-dark(rgb(51, 102, 153), rgb(9, 9, 9))  | 336699
          url(#gone) #369                              | 336699
          url("#blue") red                             | 336699
          url(#gone)                                   | ff0000
          """)
  void aColourIsReadAsABrowserReadsIt(String colour, String rgb) {
    for (String form :
        List.of(
            "<rect fill='@' SIZE/>",
            "<rect style='stroke:none; fill : @ !important;opacity:1' SIZE/>",
            "<style>.b{fill:lime} .a{fill:@}</style><rect class='a' SIZE/>")) {
      assertDrawn(form.replace("@", colour), rgb);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<rect fill='#369' style='fill:#369;fill:WIDE;fill-opacity:1;' SIZE/>",
        "<rect fill='#369' style='fill:WIDE' SIZE/>",
        "<style>.a{fill:#369;fill:WIDE}</style><rect class='a' SIZE/>",
        "<linearGradient id='g'><stop stop-color='#369' style='stop-color:WIDE'/></linearGradient>"
            + "<rect fill='url(#g)' SIZE/>"
      })
  void aWideGamutColourGivesWayToThePlainOneBeforeIt(String elements) {
    assertDrawn(elements.replace("WIDE", "color(display-p3 0.25 0.39 0.58)"), "336699");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ".a{fill:red;fill:#369}",
        ".a{fill:red} .a{fill:#369}",
        ".b{fill:red} g,.a{fill:#369}",
        ".a{fill:red}</style><style>.b{fill:#369}",
        "#it{fill:#369} .a{fill:red} rect{fill:red}",
        ".a{fill:#369} rect{fill:red}",
        "rect{fill:#369 !important;fill:red} #it{fill:red}",
        ".a{opacity:0;fill:#369;opacity:1}"
      })
  void aStyleSheetCascadesAsInABrowser(String css) {
    assertDrawn("<style>" + css + "</style><rect id='it' class='a b' SIZE/>", "336699");
  }

  private static void assertDrawn(String elements, String rgb) {
    String below = "<linearGradient id='blue'><stop stop-color='#369'/></linearGradient>" + RED;
    Skin skin =
        TestSkins.of(exampleWith(below + elements.replace("SIZE", "width='9' height='300'")));
    assertThat(edgePixel(skin)).as(elements).isEqualTo(0xFF000000 | Integer.parseInt(rgb, 16));
    assertThat(skin.warning()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<g stroke='oklch(.5 .1 250)'/>",
        "<g fill='red' style='stroke: oklch(.5 .1 250)'/>",
        "<style>.b{fill:red} .a{fill:oklch(.5 .1 250)}</style>"
      })
  void aColourThatCannotBeReadIsNamed(String elements) {
    assertThat(TestSkins.of(exampleWith(elements)).warning())
        .contains("mine.svg: oklch() can't be read, and draws black. Give colours as hex.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <g style='mix-blend-mode: multiply'/>          | mix-blend-mode can't be drawn
          <style>.a{filter:blur(2px)}</style>            | filter: blur() can't be drawn
          <g clip-path='circle(9px)'/>                   | clip-path: circle() can't be drawn
          <g style='transform-box:fill-box'/>            | transform-box can't be drawn
          <style>.a,g  rect{fill:red} g>a,*{}</style>    | "g rect", "g>a", "*" selects nothing
          <style>rect.a,.é{fill:red}</style>             | "rect.a", ".é" selects nothing
          """)
  void cssThatIsIgnoredIsNamed(String elements, String warning) {
    assertThat(TestSkins.of(exampleWith(elements)).warning().orElseThrow())
        .startsWith("mine.svg: " + warning);
  }

  @Test
  void theCssThatEditorsWriteGetsNoWarning() {
    assertDrawn(
        """
        <style>/* g rect { } */ @font-face{font-family:'A B'} .cls-1, #b, text{fill:#369}
          @media (min-width:1px), print{.b{fill:red}} a:hover{fill:red}</style>
        <clipPath id='c'><rect width='1' height='1'/></clipPath>
        <rect class='cls-1' style='mix-blend-mode: normal;filter:none' SIZE/>
        <rect style='clip-path: url("#c")' SIZE/>
        """,
        "336699");
  }

  @Test
  void aMarkerNeedsNoViewBox() {
    assertDrawn(
        "<marker id='m'><rect width='3' height='3' fill='#369'/></marker>"
            + "<path d='M0 140H1' stroke='red' stroke-width='5' marker-end='url(#m)'/>",
        "336699");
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
      assertThat(Arrays.stream(image.face(false).pixels()).filter(argb -> argb >>> 24 < 255))
          .isEmpty();
      assertThat(TestSkins.pixel(image, false, image.width() / 2, height * 289 / 300))
          .isNotEqualTo(0xFFC00000);
    }
  }
}
