package brickphone.render.skin;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;

/** A file of int arrays, stored raw so that reading is little more than a copy, with a checksum. */
final class IntFile {
  private static final int CHUNK_INTS = 1 << 15;
  private static final int END = -1;

  private IntFile() {}

  static void write(OutputStream stream, List<int[]> arrays) throws IOException {
    CRC32 sum = new CRC32();
    byte[] chunk = new byte[CHUNK_INTS * Integer.BYTES];
    DataOutputStream out = new DataOutputStream(new CheckedOutputStream(stream, sum));
    for (int[] array : arrays) {
      out.writeInt(array.length);
      for (int done = 0; done < array.length; done += CHUNK_INTS) {
        int count = Math.min(CHUNK_INTS, array.length - done);
        asInts(chunk).put(array, done, count);
        out.write(chunk, 0, count * Integer.BYTES);
      }
    }
    out.writeInt(END);
    out.writeLong(sum.getValue());
  }

  /** Reads what one call of {@code write} wrote. An array of more bytes than given is damage. */
  static List<int[]> read(InputStream stream, long maxBytes) throws IOException {
    CRC32 sum = new CRC32();
    byte[] chunk = new byte[CHUNK_INTS * Integer.BYTES];
    List<int[]> arrays = new ArrayList<>();
    DataInputStream in = new DataInputStream(new CheckedInputStream(stream, sum));
    for (int length = in.readInt(); length != END; length = in.readInt()) {
      if (length <= 0 || length > maxBytes / Integer.BYTES) {
        throw new IOException("a length is wrong");
      }
      int[] array = new int[length];
      for (int done = 0; done < length; done += CHUNK_INTS) {
        int count = Math.min(CHUNK_INTS, length - done);
        in.readFully(chunk, 0, count * Integer.BYTES);
        asInts(chunk).get(array, done, count);
      }
      arrays.add(array);
    }
    long expected = sum.getValue();
    if (in.readLong() != expected) {
      throw new IOException("the checksum is wrong");
    }
    return arrays;
  }

  private static IntBuffer asInts(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
  }
}
