package brickphone.capture;

import brickphone.capture.style.CaptureStyle;
import brickphone.capture.style.Framing;
import brickphone.clip.Clip;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Scene;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.function.DoubleConsumer;

/** A clip as uncompressed frames in full colour, which is how ffmpeg is given it. Use it once. */
final class RawVideo {
  private static final int FRAMES_A_SECOND = 50;
  private static final long FRAME = 1000 * Game.MILLI / FRAMES_A_SECOND;

  private final Clip clip;
  private final PicturePainter painter;
  private final BufferedImage image;
  private final Graphics2D canvas;
  private final long frames;
  private Scene shown = Scene.of(Frame.BLANK);
  private long written;

  RawVideo(Clip clip, CaptureStyle style) {
    this.clip = clip;
    painter = PicturePainter.of(style);
    frames = Math.max(1, (clip.length() + FRAME / 2) / FRAME);
    Framing.Layout size = style.layout();
    // Players want even sides.
    image =
        new BufferedImage(
            (size.width() + 1) & ~1, (size.height() + 1) & ~1, BufferedImage.TYPE_3BYTE_BGR);
    canvas = image.createGraphics();
    canvas.setBackground(new Color(style.background()));
  }

  /** Returns the options that tell ffmpeg how to read it. */
  String format() {
    return "-f rawvideo -pixel_format bgr24 -framerate "
        + FRAMES_A_SECOND
        + (" -video_size " + image.getWidth() + "x" + image.getHeight());
  }

  long millis() {
    return frames * FRAME / Game.MILLI;
  }

  /** Each frame shows the middle of its time. The last waits for the last scene, however late. */
  void writeTo(OutputStream out, DoubleConsumer progress) {
    clip.scenes(unused -> progress.accept((double) written / frames))
        .play(
            (nanos, scene) -> {
              writeUpTo(Math.min(frames - 1, (nanos + FRAME / 2) / FRAME), out, progress);
              shown = scene;
            });
    writeUpTo(frames, out, progress);
  }

  private void writeUpTo(long count, OutputStream out, DoubleConsumer progress) {
    while (written < count) {
      if (painter.paint(written * FRAME, shown)) {
        canvas.clearRect(0, 0, image.getWidth(), image.getHeight());
        canvas.drawImage(painter.picture(), 0, 0, null);
      }
      try {
        out.write(((DataBufferByte) image.getRaster().getDataBuffer()).getData());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      progress.accept((double) ++written / frames);
    }
  }
}
