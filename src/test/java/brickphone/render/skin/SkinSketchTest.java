package brickphone.render.skin;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.skin.svg.SvgNode;
import brickphone.render.skin.svg.SvgPicture;
import brickphone.render.skin.svg.SvgReader;
import java.awt.Rectangle;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps the sketches in the jar true to the skins. With -Dscreens.update it draws them again. */
class SkinSketchTest {
  private static final String STALE =
      "the sketch is stale: run mvn -Dquick test -Dtest=SkinSketchTest -Dscreens.update";

  /** JDKs may round a smooth edge differently. */
  private static final int TOLERANCE = 3;

  static List<String> builtIn() {
    return Skins.in(Path.of("no-such-folder")).names();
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
    assertThat(differences(SkinSketch.picture(name, Cover.ORIGINAL), image).max().orElseThrow())
        .as(STALE)
        .isLessThanOrEqualTo(TOLERANCE);
    Cover lemon = Cover.parse("lemon");
    int[] covered = skin.rasterise(lemon, image.height()).face(true).pixels;
    assertThat(
            differences(SkinSketch.picture(name, lemon).face(true).pixels, covered)
                .filter(apart -> apart > 24)
                .count())
        .as(STALE)
        .isLessThan(covered.length / 50);
  }

  /** How much of the cover shows at a pixel is the difference between a white and a black one. */
  private static List<int[]> coverOf(String name, SkinImage image) throws IOException {
    SkinDrawing drawing =
        SkinDrawing.of(SvgReader.read(Files.readAllBytes(Path.of("skins", name + ".svg"))));
    int[] cover = draw(drawing.cover(), image.height());
    int[] white = draw(drawing.whole(true, flat(1)), image.height());
    int[] black = draw(drawing.whole(true, flat(0)), image.height());
    for (int i = 0; i < cover.length; i++) {
      int share = Math.max(0, (white[i] & 255) - (black[i] & 255));
      cover[i] = share == 0 ? 0 : share << 24 | (cover[i] & 0xFFFFFF);
    }
    int middle = CoverFilter.middleTone(draw(drawing.cover(), SkinArt.COVER_SAMPLE));
    return List.of(new int[] {middle}, cover);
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
  @ValueSource(ints = {1, 3, 9})
  void stretchedItHasItsScreenAndKeysWhereTheDrawingWill(int scale) {
    Skin skin = Skins.builtIn(Skins.DEFAULT);
    int height = skin.geometry().heightForScale(LcdStyle.LCD, scale);
    SkinImage sharp = skin.rasterise(Cover.ORIGINAL, height);
    SkinImage sketch =
        SkinSketch.picture(Skins.DEFAULT, Cover.ORIGINAL).stretched(skin.geometry(), height);
    assertThat(sketch.lcd()).isEqualTo(sharp.lcd());
    for (Key key : Key.values()) {
      Rectangle area = sharp.bounds(key);
      int x = (int) area.getCenterX();
      int y = (int) area.getCenterY();
      assertThat(sketch.keyAt(x, y)).isEqualTo(sharp.keyAt(x, y));
    }
    assertThat(differences(sketch.face(true).pixels, sharp.face(true).pixels).average().orElse(0))
        .isLessThan(8);
  }

  private static IntStream differences(SkinImage a, SkinImage b) {
    List<int[]> ours = a.toInts();
    List<int[]> theirs = b.toInts();
    return IntStream.range(0, ours.size()).flatMap(i -> differences(ours.get(i), theirs.get(i)));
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
