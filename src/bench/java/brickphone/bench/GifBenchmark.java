package brickphone.bench;

import brickphone.api.Font;
import brickphone.api.Screen;
import brickphone.bench.GifPeers.Run;
import brickphone.capture.FakeScenes;
import brickphone.capture.gif.Gif;
import brickphone.capture.style.CaptureStyle;
import brickphone.clip.CarriedGame;
import brickphone.clip.SceneSequence;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Scene;
import brickphone.render.lcd.LcdStyle;
import brickphone.replay.Replay;
import brickphone.testing.Games;
import brickphone.text.Times;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Measures our GIFs beside ImageIO's and gifsicle's, on the same frames. Prints Markdown. */
final class GifBenchmark {
  private static final CaptureStyle FLAT = FakeScenes.screen(LcdStyle.FLAT, 4);
  private static final CaptureStyle LCD = FakeScenes.screen(LcdStyle.LCD, 4);

  private record Workload(String name, FakeScenes fake, Replay replay) {
    static Workload game(String name) {
      Replay replay = Games.workload(name);
      return new Workload(name, FakeScenes.ofFrames(SceneSequence.of(replay)), replay);
    }

    Gif gif(CaptureStyle captureStyle) {
      return Gif.of(fake, captureStyle).carrying(replay == null ? null : CarriedGame.whole(replay));
    }
  }

  private final Path whole = Files.createTempFile("imageio", ".gif");
  private final Path optimised = Files.createTempFile("gifsicle", ".gif");
  private final Table sizes =
      new Table(
          "Frames | Picture | gifsicle -O3, bytes | Ours, bytes | Ratio | Without the replay"
              + " | With `--compact`");
  private final Table speeds =
      new Table(
          "Frames | Picture | ImageIO, ms | gifsicle, ms | Ours, ms | Against ImageIO"
              + " | Against both");

  private GifBenchmark() throws IOException {
    whole.toFile().deleteOnExit();
    optimised.toFile().deleteOnExit();
  }

  static void run() throws IOException {
    new GifBenchmark().measure();
  }

  private void measure() throws IOException {
    Workload typical = Workload.game("typical");
    Workload scroll = new Workload("scrolling", scrolling(), null);
    for (int i = 0; i < 3; i++) {
      GifPeers.imageIo(typical.fake, FLAT, whole);
      for (CaptureStyle captureStyle : List.of(FLAT, LCD)) {
        ours(typical.gif(captureStyle));
      }
    }
    for (CaptureStyle captureStyle : List.of(FLAT, LCD)) {
      for (Workload workload :
          List.of(Workload.game("maze"), typical, Workload.game("full-board"), scroll)) {
        compare(workload, captureStyle);
      }
    }
    for (CaptureStyle captureStyle :
        List.of(FLAT.withScale(1), FLAT.withScale(2), FLAT.withScale(8), LCD.withScale(6))) {
      compare(typical, captureStyle);
    }
    sizes.print();
    speeds.print();
    growth(typical.fake).print();
  }

  private void compare(Workload workload, CaptureStyle captureStyle) throws IOException {
    Run imageIo = GifPeers.imageIo(workload.fake, captureStyle, whole);
    Run gifsicle = GifPeers.gifsicle(whole, optimised);
    Gif gif = workload.gif(captureStyle);
    Run ours = ours(gif);
    String name =
        String.format(
            Locale.ROOT,
            "%s (%,d) | %s %d",
            workload.name,
            workload.fake.shots.size(),
            captureStyle.style().flat() ? "flat" : "lcd",
            captureStyle.scale());
    double peer = gifsicle.bytes();
    sizes.row(
        "%s | %,d | %,d | %.3f | %.3f | %.3f",
        name,
        gifsicle.bytes(),
        ours.bytes(),
        ours.bytes() / peer,
        once(gif.carrying(null)).bytes() / peer,
        once(gif.compact(true)).bytes() / peer);
    speeds.row(
        "%s | %,.0f | %,.0f | %,.1f | %.1f× | %.1f×",
        name,
        1000 * imageIo.seconds(),
        1000 * gifsicle.seconds(),
        1000 * ours.seconds(),
        imageIo.seconds() / ours.seconds(),
        (imageIo.seconds() + gifsicle.seconds()) / ours.seconds());
  }

  private static Table growth(FakeScenes fake) {
    Table rows = new Table("Length of typical | Bytes | ms | Bytes, ratio | Time, ratio");
    Run usual = null;
    for (int times : new int[] {1, 10, 100}) {
      SceneSequence repeated =
          viewer -> {
            for (int i = 0; i < times; i++) {
              long start = i * fake.end;
              fake.play((nanos, scene) -> viewer.scene(start + nanos, scene));
            }
            return times * fake.end;
          };
      Run run = ours(Gif.of(repeated, FLAT));
      usual = usual == null ? run : usual;
      rows.row(
          "%d× (%s) | %,d | %,.1f | %.2f | %.2f",
          times,
          Times.clock(times * fake.end / Game.MILLI),
          run.bytes(),
          1000 * run.seconds(),
          (double) run.bytes() / usual.bytes(),
          run.seconds() / usual.seconds());
    }
    return rows;
  }

  /** Returns the median of five runs. */
  private static Run ours(Gif gif) {
    return Stream.generate(() -> once(gif))
        .limit(5)
        .sorted(Comparator.comparingDouble(Run::seconds))
        .toList()
        .get(2);
  }

  private static Run once(Gif gif) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    double start = GifPeers.cpuSeconds();
    gif.writeTo(out);
    return new Run(out.size(), GifPeers.cpuSeconds() - start);
  }

  /** Returns a minute of hills, stars and words that move left by a pixel ten times a second. */
  private static FakeScenes scrolling() {
    FakeScenes fake = new FakeScenes();
    for (int step = 0; step < 600; step++) {
      int offset = step;
      fake.then(Scene.of(Frame.drawn(screen -> landscape(screen, offset))), 100);
    }
    return fake;
  }

  private static void landscape(Screen screen, int offset) {
    for (int x = -Screen.WIDTH; x < Screen.WIDTH; x++) {
      int place = x + offset;
      int ground = (int) (10 + 5 * StrictMath.sin(place / 7.0) + 3 * StrictMath.sin(place / 2.9));
      int roof = (int) (5 + 4 * StrictMath.sin(place / 5.3));
      screen.fill(x, Screen.HEIGHT - ground, 1, ground);
      screen.fill(x, 0, 1, roof);
      screen.invert(x, new SplittableRandom(place).nextInt(Screen.HEIGHT), 1, 1);
      if (place % 60 == 0) {
        screen.text(Font.BOLD, "Zone " + place / 60, x, 16);
      }
    }
  }
}
