package brickphone.bench;

import brickphone.capture.FakeScenes;
import brickphone.capture.style.CaptureStyle;
import brickphone.core.Game;
import brickphone.render.lcd.LcdPainter;
import brickphone.testing.Jar;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** The encoders that ours is measured against. */
final class GifPeers {
  /** A GIF's size, and the CPU time that it took. */
  record Run(long bytes, double seconds) {}

  private static final String FORMAT = "javax_imageio_gif_image_1.0";
  private static final long CENTI = 10 * Game.MILLI;

  private GifPeers() {}

  static double cpuSeconds() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
  }

  /** Writes whole frames with ImageIO. Painting them, and writing the file, are not timed. */
  static Run imageIo(FakeScenes fake, CaptureStyle captureStyle, Path file) throws IOException {
    LcdPainter lcd = new LcdPainter(captureStyle.style(), captureStyle.scale());
    int[] palette = lcd.palette();
    IndexColorModel colours =
        new IndexColorModel(8, palette.length, palette, 0, false, -1, DataBuffer.TYPE_BYTE);
    BufferedImage image =
        new BufferedImage(lcd.width(), lcd.height(), BufferedImage.TYPE_BYTE_INDEXED, colours);
    ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    double seconds = 0;
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(out);
      writer.prepareWriteSequence(null);
      for (int i = 0; i < fake.shots.size(); i++) {
        FakeScenes.Shot shot = fake.shots.get(i);
        long end = i + 1 < fake.shots.size() ? fake.shots.get(i + 1).nanos() : fake.end;
        lcd.paint(shot.nanos(), shot.scene());
        image.getRaster().setDataElements(0, 0, lcd.width(), lcd.height(), lcd.pixels());
        long delay = Math.max(2, (end + CENTI / 2) / CENTI - (shot.nanos() + CENTI / 2) / CENTI);
        IIOImage frame = new IIOImage(image, null, metadata(writer, image, delay));
        seconds -= cpuSeconds();
        writer.writeToSequence(frame, null);
        seconds += cpuSeconds();
      }
      writer.endWriteSequence();
    }
    Files.write(file, bytes.toByteArray());
    return new Run(bytes.size(), seconds);
  }

  private static IIOMetadata metadata(ImageWriter writer, BufferedImage image, long delay)
      throws IOException {
    IIOMetadata metadata =
        writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(image), null);
    IIOMetadataNode tree = (IIOMetadataNode) metadata.getAsTree(FORMAT);
    node(tree, "GraphicControlExtension").setAttribute("delayTime", "" + delay);
    node(tree, "ImageDescriptor").setAttribute("interlaceFlag", "FALSE");
    tree.removeChild(node(tree, "LocalColorTable"));
    metadata.setFromTree(FORMAT, tree);
    return metadata;
  }

  private static IIOMetadataNode node(IIOMetadataNode tree, String name) {
    return (IIOMetadataNode) tree.getElementsByTagName(name).item(0);
  }

  /** Has gifsicle optimise a GIF. The shell's {@code times} tells its CPU time. */
  static Run gifsicle(Path in, Path out) throws IOException {
    String script = "gifsicle -O3 --no-interlace --loopcount \"$1\" -o \"$2\" && times";
    Jar.Result result =
        Jar.run(new ProcessBuilder("sh", "-c", script, "sh", in.toString(), out.toString()));
    if (result.status() != 0) {
      throw new IOException("gifsicle failed: " + result.err());
    }
    double seconds =
        Pattern.compile("(\\d+)m([\\d.]+)s")
            .matcher(result.out().lines().toList().get(1))
            .results()
            .mapToDouble(t -> 60 * Double.parseDouble(t.group(1)) + Double.parseDouble(t.group(2)))
            .sum();
    return new Run(Files.size(out), seconds);
  }
}
