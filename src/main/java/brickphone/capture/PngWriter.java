package brickphone.capture;

import brickphone.capture.style.CaptureStyle;
import brickphone.clip.RecentScenes;
import brickphone.clip.SceneSequence;
import brickphone.core.Frame;
import brickphone.core.Scene;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes the last picture of a sequence of scenes as a PNG file. */
final class PngWriter {
  private PngWriter() {}

  /** Returns a still picture's length, which is 0. */
  static long write(OutputStream out, SceneSequence scenes, CaptureStyle style) {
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
    try (ImageOutputStream png = new MemoryCacheImageOutputStream(out)) {
      ImageIO.write(painter.picture(), "png", png);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return 0;
  }
}
