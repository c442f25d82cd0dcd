package brickphone.capture;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.capture.gif.Gif;
import brickphone.capture.style.CaptureStyle;
import brickphone.clip.SceneSequence;
import brickphone.core.Frame;
import brickphone.core.Scene;
import brickphone.render.lcd.LcdPainter;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.lcd.Rect;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** One frame of a GIF as a viewer shows it, by ImageIO's account. Times are in centiseconds. */
public record Decoded(int start, int delay, long picture) {
  public static List<Decoded> frames(Path gif) throws IOException {
    return frames(Files.readAllBytes(gif));
  }

  public static List<Decoded> frames(byte[] gif) throws IOException {
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(gif)));
    int width = reader.getWidth(0);
    int height = reader.getHeight(0);
    BufferedImage canvas = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    int[] pixels = ((DataBufferInt) canvas.getRaster().getDataBuffer()).getData();
    Graphics2D graphics = canvas.createGraphics();
    List<Decoded> frames = new ArrayList<>();
    for (int i = 0, count = reader.getNumImages(true); i < count; i++) {
      IIOMetadataNode about =
          (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
      assertThat(attribute(about, "GraphicControlExtension", "disposalMethod"))
          .isEqualTo("doNotDispose");
      int x = Integer.parseInt(attribute(about, "ImageDescriptor", "imageLeftPosition"));
      int y = Integer.parseInt(attribute(about, "ImageDescriptor", "imageTopPosition"));
      int delay = Integer.parseInt(attribute(about, "GraphicControlExtension", "delayTime"));
      graphics.drawImage(reader.read(i), x, y, null);
      frames.add(new Decoded(length(frames), delay, fingerprint(pixels)));
    }
    return frames;
  }

  private static String attribute(IIOMetadataNode tree, String element, String name) {
    return ((IIOMetadataNode) tree.getElementsByTagName(element).item(0)).getAttribute(name);
  }

  public static int length(List<Decoded> frames) {
    return frames.isEmpty() ? 0 : frames.get(frames.size() - 1).end();
  }

  public int end() {
    return start + delay;
  }

  /** Returns the fingerprint that a frame has if it is exactly this scene. */
  public static long picture(LcdStyle style, int scale, Scene scene) {
    LcdPainter lcd = new LcdPainter(style, scale);
    lcd.paint(0, scene);
    return picture(lcd);
  }

  /** Returns a frame as R and --record save it by default: at scale 4, with a slim margin. */
  public static long recorded(LcdStyle style, Frame frame) throws IOException {
    CaptureStyle framed = FakeScenes.screen(style, 4).withSlimMarginAt(4);
    return frames(FakeScenes.bytes(Gif.of(SceneSequence.still(Scene.of(frame)), framed)))
        .get(0)
        .picture();
  }

  public static long picture(LcdPainter lcd) {
    int[] argb = new int[lcd.pixels().length];
    lcd.copyTo(argb, 0, lcd.width(), new Rect(0, 0, lcd.width(), lcd.height()));
    return fingerprint(argb);
  }

  public static long fingerprint(int[] argb) {
    long hash = 0;
    for (int pixel : argb) {
      hash = Long.rotateLeft((hash + pixel) * 0x9E3779B97F4A7C15L, 29);
    }
    return hash;
  }
}
