package brickphone.capture;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.capture.style.CaptureStyle;
import brickphone.capture.style.Framing;
import brickphone.clip.Clip;
import brickphone.clip.SceneSequence;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.skin.Cover;
import brickphone.render.skin.Skins;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RawVideoTest {
  private static int[] rgbOf(SceneSequence scenes, CaptureStyle style) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    new RawVideo(Clip.of(scenes), style).writeTo(out, part -> {});
    byte[] bgr = out.toByteArray();
    return IntStream.range(0, bgr.length / 3)
        .map(
            i ->
                0xFF000000
                    | (bgr[3 * i + 2] & 255) << 16
                    | (bgr[3 * i + 1] & 255) << 8
                    | (bgr[3 * i] & 255))
        .toArray();
  }

  @Test
  void thePhoneHasItsTrueColours() {
    CaptureStyle style =
        new CaptureStyle(
            LcdStyle.LCD,
            4,
            new Skins(Path.of("none")).find(Skins.DEFAULT).handset(Cover.ORIGINAL),
            Framing.NONE.withBackground(0xFF123456));
    PicturePainter png = PicturePainter.of(style);
    png.paint(0, FakeScenes.numbered(1));
    assertThat(rgbOf(SceneSequence.still(FakeScenes.numbered(1)), style))
        .isEqualTo(png.picture().getRGB(0, 0, 480, 840, null, 0, 480));
  }

  @Test
  void eachSceneKeepsItsTimeAndTheLastIsShownHoweverLateItComes() {
    FakeScenes scenes = new FakeScenes();
    scenes.then(FakeScenes.numbered(1), 45);
    scenes.then(FakeScenes.numbered(2), 55);
    scenes.then(FakeScenes.numbered(3), 0);
    CaptureStyle style = FakeScenes.screen(LcdStyle.FLAT, 1);
    assertThat(rgbOf(scenes, style))
        .isEqualTo(
            List.of(1, 1, 2, 2, 3).stream()
                .flatMapToInt(
                    n -> IntStream.of(rgbOf(SceneSequence.still(FakeScenes.numbered(n)), style)))
                .toArray());
  }
}
