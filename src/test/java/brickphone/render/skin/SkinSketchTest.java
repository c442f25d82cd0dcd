package brickphone.render.skin;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.lcd.Rect;
import brickphone.render.phone.MaskedImage;
import brickphone.render.phone.SkinImage;
import brickphone.render.skin.svg.SvgNode;
import brickphone.render.skin.svg.SvgPicture;
import brickphone.render.skin.svg.SvgReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps the sketches in the jar true to the skins. With -Dscreens.update it draws them again. */
class SkinSketchTest {
  private static final String STALE =
      "the sketch is stale: on JDK 17, run mvn -Dquick test -Dtest=SkinSketchTest -Dscreens.update";

  /**
   * JDKs may round a smooth edge differently. From JDK 19 on, the bounds of a curve also leave out
   * its control points, which shifts a few gradients and trims the empty edges of keys.
   */
  private static final int TOLERANCE = Runtime.version().feature() < 19 ? 3 : 24;

  static List<String> builtIn() {
    return new Skins(Path.of("no-such-folder")).names();
  }

  @ParameterizedTest
  @MethodSource("builtIn")
  void isWhatTheSkinDraws(String name) throws IOException {
    SkinArt skin = new SkinArt(Skins.builtIn(name).svg(), SvgPicture.Clipping.QUICK);
    SkinImage image =
        skin.rasterise(Cover.ORIGINAL, SkinSketch.height(name, skin.measurement().geometry()));
    if (System.getProperty("screens.update") != null) {
      Path file = Path.of("src/main/resources/skins", name + ".sketch");
      try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
        IntFile.write(out, skin.measurement().toInts());
        IntFile.write(out, image.toInts());
        IntFile.write(out, coverOf(name, image));
      }
      return;
    }
    assertThat(SkinSketch.measurement(name).toInts())
        .as(STALE)
        .containsExactlyElementsOf(skin.measurement().toInts());
    SkinImage sketch = SkinSketch.picture(name, Cover.ORIGINAL);
    assertThat(sketch.lcd()).as(STALE).isEqualTo(image.lcd());
    IntSummaryStatistics apart = differences(layers(sketch), layers(image)).summaryStatistics();
    assertThat(apart.getMax()).as(STALE).isLessThanOrEqualTo(TOLERANCE);
    assertThat(apart.getAverage()).as(STALE).isLessThan(0.25);
    Cover lemon = Cover.parse("lemon");
    SkinImage covered = skin.rasterise(lemon, image.height());
    assertThat(
            differences(layers(SkinSketch.picture(name, lemon)), layers(covered))
                .max()
                .orElseThrow())
        .as(STALE)
        .isLessThanOrEqualTo(TOLERANCE + 3);
  }

  private static List<int[]> coverOf(String name, SkinImage image) throws IOException {
    SkinDrawing drawing =
        new SkinDrawing(SvgReader.read(Files.readAllBytes(Path.of("skins", name + ".svg"))));
    int middle = CoverFilter.middleTone(draw(drawing.cover(), SkinArt.COVER_SAMPLE));
    return List.of(
        new int[] {middle},
        shownCover(drawing, true, image.height()),
        shownCover(drawing, false, image.height()));
  }

  /** How much of the cover shows at a pixel is the difference between a white and a black one. */
  private static int[] shownCover(SkinDrawing drawing, boolean lit, int height) {
    int[] cover = draw(drawing.cover(), height);
    int[] white = draw(drawing.whole(lit, flat(1)), height);
    int[] black = draw(drawing.whole(lit, flat(0)), height);
    for (int i = 0; i < cover.length; i++) {
      int share = Math.max(0, (white[i] & 255) - (black[i] & 255));
      cover[i] = share == 0 ? 0 : share << 24 | (cover[i] & 0xFFFFFF);
    }
    return cover;
  }

  private static SvgNode flat(int level) {
    String values = ("0 0 0 0 " + level + " ").repeat(3) + "0 0 0 1 0";
    return SvgNode.of("filter", SvgNode.of("feColorMatrix").with("values", values))
        .with("id", CoverFilter.ID);
  }

  private static int[] draw(SvgNode drawing, int height) {
    SvgPicture picture = new SvgPicture(drawing);
    int width = (int) Math.round((double) picture.width() * height / picture.height());
    return picture.draw(width, height, SvgPicture.Clipping.QUICK);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 5})
  void stretchedItHasItsScreenAndKeysWhereTheDrawingWill(int scale) {
    Skin skin = Skins.builtIn(Skins.DEFAULT);
    int height = skin.geometry().heightForScale(LcdStyle.LCD, scale);
    SkinImage sharp = skin.rasterise(Cover.ORIGINAL, height);
    SkinImage sketch =
        SkinSketch.picture(Skins.DEFAULT, Cover.ORIGINAL).stretched(skin.geometry(), height);
    assertThat(sketch.lcd()).isEqualTo(sharp.lcd());
    for (Key key : Key.values()) {
      Rect area = sharp.bounds(key);
      int x = (int) (area.x() + area.width() / 2.0);
      int y = (int) (area.y() + area.height() / 2.0);
      assertThat(sketch.keyAt(x, y)).isEqualTo(sharp.keyAt(x, y));
    }
    assertThat(
            differences(sketch.face(true).pixels(), sharp.face(true).pixels()).average().orElse(0))
        .isLessThan(8);
  }

  /** Returns the glass, and each face and its pressed keys, as pictures of the phone's size. */
  private static int[] layers(SkinImage image) {
    List<int[]> layers = new ArrayList<>(List.of(layer(image, List.of(image.glass()))));
    for (SkinImage.Face face : List.of(image.face(false), image.face(true))) {
      layers.add(face.pixels());
      layers.add(layer(image, face.pressed()));
    }
    return layers.stream().flatMapToInt(IntStream::of).toArray();
  }

  private static int[] layer(SkinImage image, List<MaskedImage> patches) {
    int[] pixels = new int[image.width() * image.height()];
    patches.forEach(patch -> patch.draw(pixels, image.width(), patch.bounds()));
    return pixels;
  }

  /** Returns how far apart each pair of pixels is, as seen on black. */
  private static IntStream differences(int[] a, int[] b) {
    assertThat(a.length).as(STALE).isEqualTo(b.length);
    return IntStream.range(0, a.length)
        .map(
            i -> {
              int most = Math.abs((a[i] >>> 24) - (b[i] >>> 24));
              for (int shift = 0; shift < 24; shift += 8) {
                most = Math.max(most, Math.abs(onBlack(a[i], shift) - onBlack(b[i], shift)));
              }
              return most;
            });
  }

  private static int onBlack(int argb, int shift) {
    return (argb >> shift & 255) * (argb >>> 24) / 255;
  }
}
