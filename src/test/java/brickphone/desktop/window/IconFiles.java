package brickphone.desktop.window;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import javax.imageio.ImageIO;

/** Puts {@link AppIcon} into each system's icon file, for the bundles. */
public final class IconFiles {
  private static final int ROOM = 1 << 20;

  private IconFiles() {}

  public static byte[] png(int size) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(AppIcon.image(size), "png", bytes);
    return bytes.toByteArray();
  }

  /** Returns Windows' format: a directory of 16 bytes a picture, and then the PNGs. */
  public static byte[] ico() throws IOException {
    int[] sizes = {16, 32, 48, 64, 256};
    ByteBuffer file = ByteBuffer.allocate(ROOM).order(ByteOrder.LITTLE_ENDIAN);
    file.putShort((short) 0).putShort((short) 1).putShort((short) sizes.length);
    int end = file.position() + 16 * sizes.length;
    for (int size : sizes) {
      byte[] png = png(size);
      // The width and height, with 0 for 256; no palette; one plane of 32 bits.
      file.put((byte) size).put((byte) size).putShort((short) 0);
      file.putShort((short) 1).putShort((short) 32).putInt(png.length).putInt(end);
      file.put(end, png);
      end += png.length;
    }
    return Arrays.copyOf(file.array(), end);
  }

  /** Returns the format of macOS: PNGs, each after the code for its size and its length. */
  public static byte[] icns() throws IOException {
    ByteBuffer file = ByteBuffer.allocate(ROOM).put("icns".getBytes(US_ASCII)).putInt(0);
    int size = 32;
    for (String code : new String[] {"ic11", "ic12", "ic07", "ic08", "ic09", "ic10"}) {
      byte[] png = png(size);
      file.put(code.getBytes(US_ASCII)).putInt(8 + png.length).put(png);
      size *= 2;
    }
    return Arrays.copyOf(file.putInt(4, file.position()).array(), file.position());
  }
}
