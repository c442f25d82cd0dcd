package brickphone.render.skin;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.render.phone.SkinImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Skins for tests, most of them made from the example in the guide. */
final class TestSkins {
  private TestSkins() {}

  static String example() {
    try {
      String guide = Files.readString(Path.of("docs/skins.md"));
      return guide.substring(guide.indexOf("<svg "), guide.indexOf("</svg>")) + "</svg>";
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String exampleWith(String elements) {
    return example().replace("</svg>", elements + "</svg>");
  }

  static Skin of(String svg) {
    return of(svg.getBytes(UTF_8));
  }

  /** Returns a skin that is drawn in this process, which is quicker than a user's. */
  static Skin of(byte[] svg) {
    return new Skin("mine", "mine.svg", svg, true);
  }

  static Path file(String name) {
    return Path.of("src/test/resources/brickphone/render/skin", name);
  }

  static int pixel(SkinImage image, boolean lit, int x, int y) {
    return image.face(lit).pixels()[y * image.width() + x];
  }

  /** Returns the colour near the left edge, where tests draw on the example. */
  static int edgePixel(Skin skin) {
    return pixel(skin.rasterise(Cover.ORIGINAL, 300), false, 7, 150);
  }

  static boolean same(SkinImage a, SkinImage b) {
    return Arrays.deepEquals(a.toInts().toArray(), b.toInts().toArray());
  }
}
