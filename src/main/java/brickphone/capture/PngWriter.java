package brickphone.capture;

import brickphone.capture.gif.RecentScenes;
import brickphone.capture.gif.SceneSequence;
import brickphone.core.Frame;
import brickphone.core.Scene;
import brickphone.core.SceneTrack;
import brickphone.io.AtomicFile;
import brickphone.render.lcd.LcdPainter;
import brickphone.render.skin.PhonePainter;
import brickphone.text.BadInputException;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.OutputStream;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes the last picture of a sequence of scenes as a PNG file. */
public final class PngWriter {
  private PngWriter() {}

  /**
   * Writes the last picture, and replaces a file once it is whole. Throws {@link
   * BadInputException}.
   */
  public static Capture write(Path file, SceneSequence scenes, CaptureStyle captureStyle) {
    return Capture.write(
        file,
        temporary -> {
          BufferedImage picture = lastPicture(scenes, captureStyle);
          try (OutputStream out = AtomicFile.open(temporary);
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
    if (captureStyle.skin() != null) {
      PhonePainter phone =
          PhonePainter.around(
              captureStyle.skin(),
              captureStyle.cover(),
              captureStyle.style(),
              captureStyle.scale());
      playToEnd(last, phone::paint);
      return phone.image();
    }
    LcdPainter lcd = new LcdPainter(captureStyle.style(), captureStyle.scale());
    playToEnd(last, lcd::paint);
    int[] colours = lcd.palette();
    IndexColorModel model =
        new IndexColorModel(Byte.SIZE, colours.length, colours, 0, false, -1, DataBuffer.TYPE_BYTE);
    BufferedImage image =
        new BufferedImage(lcd.width(), lcd.height(), BufferedImage.TYPE_BYTE_INDEXED, model);
    image.getRaster().setDataElements(0, 0, lcd.width(), lcd.height(), lcd.pixels());
    return image;
  }

  private static void playToEnd(SceneSequence scenes, SceneTrack.Viewer painter) {
    Scene[] shown = {Scene.of(Frame.BLANK)};
    long end =
        scenes.play(
            (nanos, scene) -> {
              shown[0] = scene;
              painter.scene(nanos, scene);
            });
    painter.scene(end, shown[0]);
  }
}
