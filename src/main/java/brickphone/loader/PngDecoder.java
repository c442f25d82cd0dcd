package brickphone.loader;

import brickphone.api.Sprite;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Turns a PNG into a sprite: a pixel is dark if it is mostly opaque and darker than mid-grey. */
final class PngDecoder {
  private static final long MOST_PIXELS = 1024 * 1024;

  private PngDecoder() {}

  static Sprite toSprite(byte[] bytes) throws IOException {
    BufferedImage image = decode(bytes);
    StringBuilder art = new StringBuilder();
    StringBuilder mask = new StringBuilder();
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        int argb = image.getRGB(x, y);
        boolean opaque = argb >>> 24 >= 128;
        art.append(opaque && brightness(image, x, y, argb) < 0.5 ? '#' : '.');
        mask.append(opaque ? '#' : '.');
      }
      art.append('\n');
      mask.append('\n');
    }
    return Sprite.of(art.toString()).withMask(Sprite.of(mask.toString()));
  }

  private static BufferedImage decode(byte[] bytes) throws IOException {
    ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
    try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
      reader.setInput(in, true, true);
      if ((long) reader.getWidth(0) * reader.getHeight(0) <= MOST_PIXELS) {
        return reader.read(0);
      }
    } catch (IOException | RuntimeException e) {
      throw new IOException("it is not a PNG, or is damaged. Save it as a PNG again.", e);
    } finally {
      reader.dispose();
    }
    throw new IOException("it has more pixels than the limit, which is 1024 x 1024");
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
