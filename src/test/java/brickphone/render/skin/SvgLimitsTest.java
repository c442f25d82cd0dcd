package brickphone.render.skin;

import static brickphone.render.skin.TestSkins.example;
import static brickphone.render.skin.TestSkins.exampleWith;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.text.BadInputException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SvgLimitsTest {
  @TempDir Path folder;

  private static void assertRefused(String svg, String reason) {
    assertThatThrownBy(TestSkins.of(svg)::geometry)
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("mine.svg: ")
        .hasMessageContaining(reason);
  }

  private static int cornerOf(String svg) {
    return TestSkins.edgePixel(TestSkins.of(svg));
  }

  /** Returns a black picture over the whole example, with its text in lines, as Inkscape's is. */
  private static String embedded(int side) throws IOException {
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(side, side, BufferedImage.TYPE_BYTE_BINARY), "png", png);
    return "<image width='200' height='300' preserveAspectRatio='none' href='data:image/png;base64,"
        + Base64.getMimeEncoder(76, new byte[] {'\n'})
            .encodeToString(png.toByteArray())
            .replace("\n", "&#10;")
        + "'/>";
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<image href='FILE' width='9' height='9'/>",
        "<image xmlns:x='http://www.w3.org/1999/xlink' x:href='photo.png'/>",
        "<use href='FILE#a'/>",
        "<rect style='fill:url( \"FILE#a\")'/>",
        "<filter><feImage href='FILE'/></filter>",
        "<style>@import url(FILE);</style>"
      })
  void refusesLinksToOtherFiles(String element) throws IOException {
    Path file = Files.writeString(folder.resolve("other.svg"), example());
    assertRefused(
        exampleWith(element.replace("FILE", file.toUri().toString())), "nothing from outside");
  }

  @Test
  void refusesAnEntityFromAnotherFile() throws IOException {
    Path file = Files.writeString(folder.resolve("more.xml"), "<g/>");
    String doctype = "<!DOCTYPE svg [<!ENTITY more SYSTEM '" + file.toUri() + "'>]>";
    assertRefused(doctype + exampleWith("&more;"), "nothing from outside");
  }

  @Test
  void readsNoDtdAndNoStyleSheet() throws IOException {
    Path dtd = Files.writeString(folder.resolve("svg.dtd"), "<!ATTLIST rect opacity CDATA '0'>");
    Path css = Files.writeString(folder.resolve("more.css"), "rect { opacity: 0 }");
    String svg =
        "<?xml-stylesheet href='"
            + css.toUri()
            + "'?>"
            + ("<!DOCTYPE svg SYSTEM '" + dtd.toUri() + "' [<!ENTITY red '#f00'>]>")
            + exampleWith("<style>@import '" + css.toUri() + "';</style>").replace("#365", "&red;");
    assertThat(cornerOf(svg)).isEqualTo(0xFFFF0000);
  }

  @Test
  void drawsEmbeddedPicturesAndStyleSheets() throws IOException {
    assertThat(cornerOf(exampleWith(embedded(300)))).isEqualTo(0xFF000000);
    String sheet = "<style><![CDATA[ svg > .a { fill: #00f } ]]> .b { fill: #00f }</style>";
    assertThat(cornerOf(exampleWith(sheet + "<rect class='b' width='9' height='300'/>")))
        .isEqualTo(0xFF0000FF);
  }

  @Test
  void refusesHugeOrUnreadablePictures() throws IOException {
    assertRefused(exampleWith(embedded(2100).repeat(2)), "8 megapixels");
    assertRefused(exampleWith("<image href='data:image/svg+xml,%3Csvg/%3E'/>"), "PNG or JPEG");
  }

  @Test
  void refusesClonesThatMultiply() {
    StringBuilder clones = new StringBuilder("<rect id='n0'/>");
    for (int i = 1; i < 12; i++) {
      clones.append("<g id='n" + i + "'>" + ("<use href='#n" + (i - 1) + "'/>").repeat(9) + "</g>");
    }
    assertRefused(exampleWith(clones.toString()), "20000 elements");
    assertRefused(exampleWith("<g id='loop'><use href='#loop'/></g>"), "not in a circle");
  }

  @Test
  void refusesEntitiesThatMultiply() {
    StringBuilder entities = new StringBuilder("<!DOCTYPE svg [<!ENTITY e0 'x'>");
    for (int i = 1; i < 12; i++) {
      entities.append("<!ENTITY e" + i + " '" + ("&e" + (i - 1) + ";").repeat(9) + "'>");
    }
    assertRefused(entities + "]>" + exampleWith("&e11;"), "plain SVG");
  }

  @Test
  void refusesTooMuchOfAnything() {
    assertRefused(exampleWith("<g/>".repeat(20_000)), "20000 elements");
    assertRefused(exampleWith("<g>".repeat(5000) + "</g>".repeat(5000)), "64 deep");
    assertRefused(
        exampleWith("<filter id='f'/>" + "<g filter='url(#f)'/>".repeat(201)), "200 times");
    String scribble = "<path id='key-9' d='M0 0" + " 1 2 3 4".repeat(13_000) + "'/>";
    assertRefused(exampleWith(scribble).replace("id=\"key-9\"", ""), "key-9 may have 100 kB");
  }

  @Test
  void refusesOutlandishSizes() {
    assertRefused(example().replace("0 0 200 300", "0 0 2e6 3e6"), "100000 units");
    assertRefused(example().replace("0 0 200 300", "0 0 200 9000"), "a tenth");
    assertThatThrownBy(() -> TestSkins.of(example()).rasterise(Cover.ORIGINAL, 50_000))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("16 megapixels");
  }
}
