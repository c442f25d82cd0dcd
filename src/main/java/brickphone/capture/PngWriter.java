package brickphone.capture;

import brickphone.clip.RecentScenes;
import brickphone.clip.SceneSequence;
import brickphone.core.Frame;
import brickphone.core.Scene;
import brickphone.io.AtomicFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes the last picture of a sequence of scenes as a PNG file. */
final class PngWriter {
  private PngWriter() {}

  /** Fills a file that exists, and returns a still picture's length, which is 0. */
  static long write(Path file, SceneSequence scenes, CaptureStyle style) throws IOException {
    // Only the last moments can leave a ghost.
    RecentScenes ending = new RecentScenes(1);
    SceneSequence last = ending.until(scenes.play(ending));
    PicturePainter painter = PicturePainter.of(style);
    Scene[] shown = {Scene.of(Frame.BLANK)};
    long end =
        last.play(
            (nanos, scene) -> {
              shown[0] = scene;
              painter.paint(nanos, scene);
            });
    painter.paint(end, shown[0]);
    try (OutputStream out = AtomicFile.open(file);
        ImageOutputStream png = new MemoryCacheImageOutputStream(out)) {
      ImageIO.write(painter.picture(), "png", png);
    }
    return 0;
  }
}
