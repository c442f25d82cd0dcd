package brickphone.render.skin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.render.phone.SkinImage;
import brickphone.testing.Await;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Users' skins, which a second JVM draws. */
class SkinProcessTest {
  @TempDir Path folder;

  /** Tests run side by side, so each tells its own processes by a height that no other uses. */
  private static List<ProcessHandle> drawingAt(int height) {
    return ProcessHandle.current()
        .children()
        .filter(child -> child.info().commandLine().orElse("").endsWith("original " + height))
        .toList();
  }

  @Test
  void aPhotoIsDrawnWithItsCoverAndNoHoles() {
    SkinImage image =
        Skin.read(TestSkins.file("clipped-photo.svg")).rasterise(Cover.parse("#00f"), 600);
    assertThat(Arrays.stream(image.face(false).pixels()).filter(argb -> argb >>> 24 < 255))
        .isEmpty();
    assertThat(TestSkins.pixel(image, false, 9, 300) & 255).isGreaterThan(0xE0);
  }

  @Test
  void aRefusalComesBackInItsOwnWords() {
    Skin skin = new Skin("mine", "mine.svg", "<html/>".getBytes(UTF_8), false);
    assertThatThrownBy(skin::geometry)
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("mine.svg: it has no <svg> element");
  }

  @Test
  void aWarningIsKeptWithTheMeasurement() throws IOException {
    Files.writeString(folder.resolve("mine.svg"), TestSkins.exampleWith("<foreignObject/>"));
    SkinLoader loader = new SkinLoader(folder, folder);
    for (boolean first : new boolean[] {true, false}) {
      assertThat(loader.mustMeasure("mine")).isEqualTo(first);
      assertThat(loader.load("mine", Cover.ORIGINAL).warning().orElseThrow())
          .contains("mine.svg: <foreignObject>");
    }
  }

  @Test
  void aSkinThatTakesTooLongIsRefusedAndItsWorkStops() {
    Skin skin = Skin.read(TestSkins.file("tiny-dashes.svg"));
    assertThatThrownBy(() -> SkinProcess.run(skin.svg(), Cover.ORIGINAL, 601, 1))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("it takes more than 1 second");
    assertThat(drawingAt(601)).isEmpty();
  }

  @Test
  void anInterruptStopsTheWork() {
    Skin skin = Skin.read(TestSkins.file("tiny-dashes.svg"));
    FutureTask<SkinImage> drawing = new FutureTask<>(() -> skin.rasterise(Cover.ORIGINAL, 602));
    Thread thread = new Thread(drawing);
    thread.start();
    Await.until("the process", () -> !drawingAt(602).isEmpty());
    thread.interrupt();
    assertThatThrownBy(drawing::get).hasCauseInstanceOf(CancellationException.class);
    assertThat(drawingAt(602)).isEmpty();
  }
}
