package brickphone.capture;

import brickphone.core.Game;
import brickphone.core.Scene;
import brickphone.render.lcd.LcdStyle;
import brickphone.testing.Jar;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;

/** A process that records, for tests that kill it, fill its disk or starve it of memory. */
final class RecordingProcess {
  private RecordingProcess() {}

  static List<String> command(String mode, Path file) {
    String classes = System.getProperty("java.class.path");
    String self = RecordingProcess.class.getName();
    return List.of(
        Jar.JAVA,
        "-Xmx64m",
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
        "-cp",
        classes,
        self,
        mode,
        file.toString());
  }

  /** Returns the scene that the mode {@code noise} shows at a step. */
  static Scene noise(int step) {
    return FakeScenes.noise(new Random(step));
  }

  public static void main(String[] args) throws InterruptedException {
    AtomicBoolean troubled = new AtomicBoolean();
    GifRecorder recorder =
        new GifRecorder(
                maker -> maker.apply(Path.of(args[1])), () -> FakeScenes.screen(LcdStyle.LCD, 4))
            .start(
                message -> {
                  System.out.println(message);
                  troubled.set(true);
                });
    long now = 0;
    if (args[0].equals("noise")) {
      for (int step = 0; step < 10_000 && !troubled.get(); step++, now += 50 * Game.MILLI) {
        recorder.scene(now, noise(step));
        Thread.sleep(1);
      }
    } else {
      for (int step = 0; step < 72_000; step++, now += 50 * Game.MILLI) {
        Scene scene = FakeScenes.numbered(step);
        recorder.scene(now, scene);
        Thread.sleep(step % 20 == 0 ? 1 : 0);
      }
    }
    Capture capture = recorder.stop(now).join().orElseThrow();
    System.out.println(capture.millis() + " ms, " + capture.bytes() + " bytes");
  }
}
