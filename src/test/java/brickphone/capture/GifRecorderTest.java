package brickphone.capture;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.capture.gif.Gif;
import brickphone.capture.gif.GifTimeline;
import brickphone.capture.style.CaptureStyle;
import brickphone.clip.SceneSequence;
import brickphone.core.Game;
import brickphone.render.lcd.LcdStyle;
import brickphone.testing.Games;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GifRecorderTest {
  private static final CaptureStyle SMALL = FakeScenes.screen(LcdStyle.LCD, 2);
  private static final long MS = Game.MILLI;

  @TempDir Path folder;
  private final List<String> troubles = new CopyOnWriteArrayList<>();

  private Path file() {
    return folder.resolve("live.gif");
  }

  @Test
  void itRecordsWhatAnExportWould() throws IOException {
    FakeScenes fake = FakeScenes.ofFrames(SceneSequence.of(Games.workload("maze")));
    GifRecorder recorder =
        new GifRecorder(maker -> maker.apply(file()), () -> SMALL).start(troubles::add);
    long origin = 123_456_789_012L;
    long end = fake.play((nanos, scene) -> recorder.scene(origin + nanos, scene));
    Capture capture = recorder.stop(origin + end).join().orElseThrow();

    assertThat(Decoded.frames(file()))
        .isEqualTo(Decoded.frames(FakeScenes.bytes(Gif.of(fake, SMALL))));
    assertThat(capture)
        .isEqualTo(new Capture(file(), GifTimeline.centis(end) * 10, Files.size(file())));
    assertThat(troubles).isEmpty();
    assertThat(folder.toFile().list()).containsExactly("live.gif");
  }

  @Test
  void aCaptureHasNoFileUntilItHasAPicture() {
    List<Long> sizes = new ArrayList<>();
    GifRecorder recorder =
        new GifRecorder(
                maker -> {
                  Path made = maker.apply(file());
                  sizes.add(made.toFile().length());
                  return made;
                },
                () -> SMALL)
            .start(troubles::add);
    recorder.scene(0, FakeScenes.numbered(1));
    Capture capture = recorder.stop(100 * MS).join().orElseThrow();
    assertThat(sizes).containsExactly(capture.bytes());
  }

  @Test
  void aStillPictureGrowsOnDiskAndTheNextSceneSetsItsTrueLength() throws Exception {
    GifRecorder recorder =
        new GifRecorder(maker -> maker.apply(file()), () -> SMALL).start(troubles::add);
    recorder.scene(0, FakeScenes.numbered(1));
    recorder.scene(100 * MS, FakeScenes.numbered(2));
    long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(1);
    while (!Files.exists(file()) || Decoded.length(Decoded.frames(file())) < 60) {
      assertThat(System.nanoTime() - deadline).isNegative();
      Thread.sleep(20);
    }
    recorder.scene(300 * MS, FakeScenes.numbered(3));
    recorder.stop(400 * MS).join();
    assertThat(Decoded.frames(file())).extracting(Decoded::delay).containsExactly(10, 20, 10);
  }

  @Property(tries = 200, seed = "3310")
  void guessesOfTheTimeLeaveNoTraceInTheLength(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Path file = Files.createTempFile("live", ".gif");
    try (GifFile gif = new GifFile(maker -> maker.apply(file))) {
      GifTimeline timeline = new GifTimeline(FakeScenes.screen(LcdStyle.FLAT, 1), gif, false);
      long now = 0;
      for (int step = random.nextInt(6); step >= 0; step--) {
        timeline.scene(now, FakeScenes.numbered(step));
        if (random.nextBoolean()) {
          timeline.catchUp(now + 900 * MS);
          now += 20 * MS;
        }
        now += random.nextInt(30) * MS;
      }
      timeline.finish(now);
      List<Decoded> frames = Decoded.frames(file);
      assertThat(frames).allMatch(frame -> frame.delay() >= 2);
      assertThat(Decoded.length(frames) * 10L).isEqualTo(timeline.millis());
      assertThat(timeline.millis() - now / MS).isBetween(-5L, 25L);
    } finally {
      Files.delete(file);
    }
  }

  @Test
  void hoursOfStillnessAreOnDiskBeforeTheyEnd() throws IOException {
    try (GifFile gif = new GifFile(maker -> maker.apply(file()))) {
      GifTimeline timeline = new GifTimeline(SMALL, gif, false);
      timeline.scene(0, FakeScenes.numbered(1));
      for (int seconds = 1; seconds < 7200; seconds += 107) {
        timeline.catchUp(seconds * 1000L * MS);
        assertThat(Decoded.length(Decoded.frames(file()))).isEqualTo(seconds * 100);
      }
    }
  }

  @Test
  void aFileThatCannotBeWrittenIsReportedAndGivesNoCapture() {
    GifRecorder recorder =
        new GifRecorder(maker -> maker.apply(folder.resolve("no/live.gif")), () -> SMALL)
            .start(troubles::add);
    assertThat(recorder.stop(0).join()).isEmpty();
    assertThat(troubles).singleElement().asString().endsWith("there is no such file or folder");
  }
}
