package brickphone.capture;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.capture.gif.GifBlocks;
import brickphone.render.lcd.LcdStyle;
import brickphone.testing.Jar;
import brickphone.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GifRecorderIT {
  @TempDir Path folder;

  @RepeatedTest(2)
  void aRecordingIsWholeAfterKill9(RepetitionInfo repetition) throws Exception {
    Tools.require("giftext");
    Path file = folder.resolve("killed.gif");
    Process process = new ProcessBuilder(RecordingProcess.command("noise", file)).start();
    try {
      while (!Files.exists(file)
          || Files.size(file) < 70_000L * repetition.getCurrentRepetition()) {
        assertThat(process.isAlive()).isTrue();
        Thread.sleep(1);
      }
    } finally {
      process.destroyForcibly().waitFor();
    }
    assertIsTheNoiseSoFar(file);
  }

  /** A limit on a file's size fails a write half-way, just as a full disk does. */
  @Test
  void aFullDiskStopsItWithAMessageAndKeepsWhatWasWritten() throws IOException {
    Tools.require("bash", "giftext");
    Path file = folder.resolve("full.gif");
    List<String> command =
        new ArrayList<>(List.of("bash", "-c", "ulimit -f 200; exec \"$@\"", "-"));
    command.addAll(RecordingProcess.command("noise", file));
    Jar.Result result = Jar.run(new ProcessBuilder(command));

    assertThat(result.status()).as(result.err()).isZero();
    assertThat(Files.size(file)).isBetween(180_000L, 200 * 1024L);
    int centis = Decoded.length(assertIsTheNoiseSoFar(file));
    assertThat(result.out().lines()).hasSize(2);
    assertThat(result.out())
        .startsWith("can't write " + file)
        .endsWith(10 * centis + " ms, " + Files.size(file) + " bytes\n");
    assertThat(Files.readAllBytes(file)).endsWith(0, GifBlocks.TRAILER);
  }

  @Test
  void anHourIsRecordedIn64Megabytes() throws IOException {
    Tools.require("ffprobe");
    Path file = folder.resolve("hour.gif");
    Jar.Result result = Jar.run(new ProcessBuilder(RecordingProcess.command("hour", file)));
    assertThat(result.out()).isEqualTo("3600000 ms, " + Files.size(file) + " bytes\n");
    assertThat(ExternalDecoders.seconds(file)).isEqualTo(3600);
  }

  private static List<Decoded> assertIsTheNoiseSoFar(Path file) throws IOException {
    assertThat(Jar.run(new ProcessBuilder("giftext", file.toString())).out())
        .contains("GIF file terminated normally");
    List<Decoded> frames = Decoded.frames(file);
    assertThat(frames.size()).isGreaterThan(3);
    for (int step = 0; step < frames.size(); step++) {
      assertThat(frames.get(step).start()).isEqualTo(5 * step);
      assertThat(frames.get(step).picture())
          .isEqualTo(Decoded.picture(LcdStyle.LCD, 4, RecordingProcess.noise(step)));
    }
    return frames;
  }
}
