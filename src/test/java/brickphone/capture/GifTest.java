package brickphone.capture;

import static brickphone.capture.FakeScenes.bytes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import brickphone.api.Key;
import brickphone.capture.gif.Gif;
import brickphone.capture.gif.GifTimeline;
import brickphone.capture.style.CaptureStyle;
import brickphone.clip.Clip;
import brickphone.clip.RecentScenes;
import brickphone.clip.SceneSequence;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Scene;
import brickphone.render.lcd.LcdPainter;
import brickphone.render.lcd.LcdStyle;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GifTest {
  private static final CaptureStyle SMALL = FakeScenes.screen(LcdStyle.FLAT, 1);

  @Property(tries = 60, seed = "3310")
  void randomFramesAndTimingsComeBackExactly(
      @ForAll long seed,
      @ForAll boolean flat,
      @ForAll boolean compact,
      @ForAll @IntRange(min = 1, max = 5) int scale)
      throws IOException {
    LcdStyle style = LcdStyle.LCD.withFlat(flat);
    FakeScenes fake = randomScenes(new Random(seed));
    List<Decoded> frames = decode(Gif.of(fake, FakeScenes.screen(style, scale)).compact(compact));

    assertThat(frames).allMatch(frame -> frame.delay() >= 2);
    assertThat(Decoded.length(frames) * GifTimeline.CENTI)
        .isCloseTo(fake.end, within(20 * Game.MILLI));
    List<Long> pictures =
        fake.shots.stream().map(shot -> Decoded.picture(style, scale, shot.scene())).toList();
    assertThat(frames.get(frames.size() - 1).picture())
        .isEqualTo(pictures.get(pictures.size() - 1));
    if (!compact) {
      assertThat(frames).extracting(Decoded::picture).isSubsetOf(pictures);
    }
    for (int i = 0; i + 1 < pictures.size(); i++) {
      long from = fake.shots.get(i).nanos() / GifTimeline.CENTI;
      long to = fake.shots.get(i + 1).nanos() / GifTimeline.CENTI;
      long picture = pictures.get(i);
      // Only the very last scene may take the place of one that lasts long enough.
      if (picture != pictures.get(i + 1)
          && to - from >= 3
          && fake.end / GifTimeline.CENTI - from > 3) {
        assertThat(frames)
            .as("scene %s, picture %s, is on show from %s to %s cs", i, picture, from, to)
            .anyMatch(f -> f.picture() == picture && f.start() < to && f.end() >= to - 2);
      }
    }
  }

  private static FakeScenes randomScenes(Random random) {
    FakeScenes fake = new FakeScenes();
    Frame frame = Frame.BLANK;
    for (int left = 1 + random.nextInt(12); left > 0; left--) {
      Frame before = frame;
      int regions = random.nextInt(6);
      frame =
          random.nextInt(5) == 0
              ? FakeScenes.noise(random).frame()
              : Frame.drawn(
                  screen -> {
                    before.drawOn(screen);
                    for (int i = 0; i < regions; i++) {
                      int size = 1 + random.nextInt(random.nextBoolean() ? 4 : 60);
                      screen.invert(random.nextInt(84), random.nextInt(48), size, size);
                    }
                  });
      int longest = new int[] {1, 25, 25, 120, 120, 2_000_000}[random.nextInt(6)];
      fake.then(new Scene(frame, Set.of(), random.nextInt(6) > 0), random.nextInt(longest));
    }
    return fake;
  }

  @Test
  void theRunningTimeIsRoundedAndNotEachDelay() throws IOException {
    assertThat(delays(evenly(4, 75))).containsExactly(8, 7, 8, 7);
  }

  @Test
  void framesThatComeTooFastAreDroppedAndTheTimeIsKept() throws IOException {
    assertThat(delays(evenly(200, 5))).containsOnly(2).hasSizeBetween(50, 51);
    assertThat(delays(evenly(50, 20))).containsOnly(2).hasSize(50);
  }

  @Test
  void aLastFrameAtTheVeryEndBorrowsItsTime() throws IOException {
    assertThat(delays(evenly(2, 100).then(FakeScenes.numbered(7), 0))).containsExactly(10, 8, 2);
  }

  @Test
  void aGifNeverRunsOverByMoreThanOneShortestDelay() throws IOException {
    FakeScenes fake =
        evenly(1, 25).then(FakeScenes.numbered(7), 20).then(FakeScenes.numbered(8), 0);
    assertThat(delays(fake)).containsExactly(3, 2);
  }

  @ParameterizedTest
  @ValueSource(ints = {600_000, 600_010, 655_350, 655_360, 1_200_010, 86_400_000})
  void aLongDelayIsSplit(int millis) throws IOException {
    List<Decoded> frames = decode(Gif.of(evenly(1, millis), SMALL));
    assertThat(Decoded.length(frames)).isEqualTo(millis / 10);
    assertThat(frames).allMatch(f -> f.delay() >= 2 && f.picture() == frames.get(0).picture());
  }

  @Test
  void keysTakeNoFrameWhereOnlyTheScreenShows() throws IOException {
    Scene pressed = new Scene(FakeScenes.numbered(0).frame(), Set.of(Key.TWO), false);
    assertThat(delays(evenly(1, 90).then(pressed, 10).then(FakeScenes.numbered(1), 50)))
        .containsExactly(10, 5);
  }

  @Test
  void itLoopsForEver() {
    assertThat(new String(bytes(Gif.of(evenly(1, 0), SMALL)), StandardCharsets.ISO_8859_1))
        .contains("NETSCAPE2.0\3\1\0\0\0");
  }

  @Test
  void compactShowsTheHeadBeforeTheTail() throws IOException {
    Scene tail = Scene.of(Frame.drawn(screen -> screen.fill(0, 0, 4, 4)));
    Scene head = Scene.of(Frame.drawn(screen -> screen.fill(70, 40, 4, 4)));
    Scene both = Scene.of(Frame.drawn(s -> List.of(head, tail).forEach(p -> p.frame().drawOn(s))));
    assertThat(decode(Gif.of(new FakeScenes().then(tail, 90).then(head, 90), SMALL).compact(true)))
        .containsExactly(flat(0, 9, tail), flat(9, 2, both), flat(11, 7, head));
  }

  @Test
  void ghostsAreTheWindowsPixelsAndFadeOut() throws IOException {
    LcdStyle style = LcdStyle.LCD.withGhosting(true);
    List<Decoded> frames = decode(Gif.of(evenly(2, 500), FakeScenes.screen(style, 4)));
    LcdPainter window = new LcdPainter(style, 4);
    assertThat(frames.size()).isBetween(5, 9);
    for (Decoded frame : frames) {
      window.paint(frame.start() * GifTimeline.CENTI, FakeScenes.numbered(frame.start() / 50));
      assertThat(frame.picture()).isEqualTo(Decoded.picture(window));
    }
    assertThat(window.settled()).isTrue();
  }

  @Test
  void scenesAreTrimmedAndHeld() throws IOException {
    SceneSequence scenes =
        Clip.of(evenly(9, 100))
            .between(250 * Game.MILLI, 400 * Game.MILLI)
            .held(1000 * Game.MILLI)
            .scenes(part -> {});
    assertThat(decode(Gif.of(scenes, SMALL)))
        .containsExactly(
            flat(0, 5, FakeScenes.numbered(2)),
            flat(5, 10, FakeScenes.numbered(3)),
            flat(15, 100, FakeScenes.numbered(4)));
  }

  @Test
  void aClipHoldsTheLastSecondsAsTheyWereWhenItWasTaken() throws IOException {
    RecentScenes clip = new RecentScenes(2);
    evenly(100, 1500).play(clip);
    SceneSequence scenes = clip.until(149_000 * Game.MILLI);
    clip.scene(150_000 * Game.MILLI, FakeScenes.numbered(500));
    assertThat(decode(Gif.of(scenes, SMALL)))
        .containsExactly(
            flat(0, 150, FakeScenes.numbered(98)), flat(150, 50, FakeScenes.numbered(99)));
  }

  @Test
  void aClipOfAStillPictureIsFullLengthAndOneOfAYoungPhoneIsShorter() {
    RecentScenes clip = new RecentScenes(30);
    clip.scene(5_000 * Game.MILLI, FakeScenes.numbered(1));
    assertThat(clip.until(8_000 * Game.MILLI).play((t, s) -> {})).isEqualTo(3_000 * Game.MILLI);
    assertThat(clip.until(99_000 * Game.MILLI).play((t, s) -> {})).isEqualTo(30_000 * Game.MILLI);
  }

  @Test
  void fitsIsExact() {
    Gif gif = Gif.of(evenly(20, 100), SMALL);
    assertThat(gif.fits(bytes(gif).length)).isTrue();
    assertThat(gif.fits(bytes(gif).length - 1)).isFalse();
  }

  private static Decoded flat(int start, int delay, Scene scene) {
    return new Decoded(start, delay, Decoded.picture(LcdStyle.FLAT, 1, scene));
  }

  private static FakeScenes evenly(int count, long millis) {
    FakeScenes fake = new FakeScenes();
    IntStream.range(0, count).forEach(i -> fake.then(FakeScenes.numbered(i), millis));
    return fake;
  }

  private static List<Integer> delays(SceneSequence scenes) throws IOException {
    return decode(Gif.of(scenes, SMALL)).stream().map(Decoded::delay).toList();
  }

  private static List<Decoded> decode(Gif gif) throws IOException {
    return Decoded.frames(bytes(gif));
  }
}
