package brickphone.capture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.clip.Clip;
import brickphone.render.lcd.LcdStyle;
import brickphone.testing.Tools;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CaptureRequestTest {
  @TempDir Path folder;

  private static CaptureRequest noise(Format format) {
    FakeScenes scenes = new FakeScenes();
    Random random = new Random(1);
    for (int step = 0; step < 100; step++) {
      scenes.then(FakeScenes.noise(random), 40);
    }
    return CaptureRequest.of(format, Clip.of(scenes), FakeScenes.screen(LcdStyle.FLAT, 2));
  }

  @Test
  void aVideoIsMadeToFitASize() {
    Tools.require("ffmpeg");
    Path file = folder.resolve("a.mp4");
    long half = noise(Format.MP4).writeTo(file, part -> {}).bytes() / 2;
    assertThat(noise(Format.MP4).within(half).writeTo(file, part -> {}).bytes())
        .isBetween(half / 3, half);
  }

  @ParameterizedTest
  @EnumSource(names = {"GIF", "PNG", "MP4"})
  void workThatIsCancelledLeavesNoFile(Format format) {
    Tools.require("ffmpeg");
    DoubleConsumer impatient =
        part -> {
          if (part > 0.5) {
            throw new CancellationException();
          }
        };
    assertThatThrownBy(() -> noise(format).writeTo(folder.resolve("a"), impatient))
        .isInstanceOf(CancellationException.class);
    assertThat(folder).isEmptyDirectory();
  }
}
