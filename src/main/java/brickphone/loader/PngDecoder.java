package brickphone.loader;

import brickphone.api.Sprite;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.w3c.dom.Element;

/** Turns a PNG into a sprite: a pixel is dark if it is mostly opaque and darker than mid-grey. */
final class PngDecoder {
  private static final long MOST_PIXELS = 1024 * 1024;

  private PngDecoder() {}

  static Sprite toSprite(byte[] bytes) throws IOException {
    ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
    try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
      reader.setInput(in, true, true);
      if ((long) reader.getWidth(0) * reader.getHeight(0) <= MOST_PIXELS) {
        return toSprite(reader.read(0), clearGrey(reader.getImageMetadata(0)));
      }
    } catch (IOException | RuntimeException e) {
      throw new IOException("it is not a PNG, or is damaged. Save it as a PNG again.", e);
    } finally {
      reader.dispose();
    }
    throw new IOException("it has more pixels than the limit, which is 1024 x 1024");
  }

  private static Sprite toSprite(BufferedImage image, int clearGrey) {
    StringBuilder art = new StringBuilder();
    StringBuilder mask = new StringBuilder();
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        int argb = image.getRGB(x, y);
        boolean opaque = argb >>> 24 >= 128 && image.getRaster().getSample(x, y, 0) != clearGrey;
        art.append(opaque && brightness(image, x, y, argb) < 0.5 ? '#' : '.');
        mask.append(opaque ? '#' : '.');
      }
      art.append('\n');
      mask.append('\n');
    }
    return Sprite.of(art.toString()).withMask(Sprite.of(mask.toString()));
  }

  /**
   * Returns the grey that stands for transparent, or -1. The JDK widens a picture's greys to 8 bits
   * but not this one, and so never finds it.
   */
  private static int clearGrey(IIOMetadata metadata) {
    Element png = (Element) metadata.getAsTree(metadata.getNativeMetadataFormatName());
    Element header = (Element) png.getElementsByTagName("IHDR").item(0);
    Element clear = (Element) png.getElementsByTagName("tRNS_Grayscale").item(0);
    int depth = Integer.parseInt(header.getAttribute("bitDepth"));
    return clear == null || depth >= 8
        ? -1
        : Integer.parseInt(clear.getAttribute("gray")) * 255 / ((1 << depth) - 1);
  }

  private static double brightness(BufferedImage image, int x, int y, int argb) {
    ColorModel model = image.getColorModel();
    if (model.getColorSpace().getType() == ColorSpace.TYPE_GRAY) {
      // getRGB takes such a picture's greys for linear, and brightens them.
      return image.getRaster().getSample(x, y, 0) / (double) (1 << model.getComponentSize(0));
    }
    return (299 * (argb >> 16 & 255) + 587 * (argb >> 8 & 255) + 114 * (argb & 255)) / 255_000.0;
  }
}
