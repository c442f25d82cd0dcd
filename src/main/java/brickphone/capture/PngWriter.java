package brickphone.capture;

import brickphone.capture.gif.IndexedRenderer;
import brickphone.capture.gif.RecentScenes;
import brickphone.capture.gif.SceneSequence;
import brickphone.core.Frame;
import brickphone.core.Scene;
import java.awt.image.BufferedImage;
import java.io.OutputStream;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes the last picture of a sequence of scenes as a PNG file. */
public final class PngWriter {
  private PngWriter() {}

  /** Writes a film's last picture, and replaces a file once it is whole. Throws BadInput. */
  public static Capture write(Path file, SceneSequence scenes, CaptureStyle captureStyle) {
    return Drafts.write(
        file,
        temporary -> {
          BufferedImage picture = lastPicture(scenes, captureStyle);
          try (OutputStream out = Drafts.open(temporary);
              ImageOutputStream png = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(picture, "png", png);
          }
          return 0;
        });
  }

  private static BufferedImage lastPicture(SceneSequence scenes, CaptureStyle captureStyle) {
    // Only the last moments can leave a ghost.
    RecentScenes ending = new RecentScenes(1);
    SceneSequence last = ending.until(scenes.play(ending));
    IndexedRenderer renderer = captureStyle.renderer();
    Scene[] shown = {Scene.of(Frame.BLANK)};
    long end =
        last.play(
            (nanos, scene) -> {
              shown[0] = scene;
              renderer.photo(nanos, scene);
            });
    return renderer.photo(end, shown[0]);
  }
}
