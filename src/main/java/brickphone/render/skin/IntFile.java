package brickphone.render.skin;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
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

  static void write(Path file, List<int[]> arrays) throws IOException {
    CRC32 sum = new CRC32();
    byte[] chunk = new byte[CHUNK_INTS * Integer.BYTES];
    try (DataOutputStream out =
        new DataOutputStream(new CheckedOutputStream(Files.newOutputStream(file), sum))) {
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
  }

  /** Returns no arrays if the file is missing or damaged. */
  static List<int[]> read(Path file) {
    CRC32 sum = new CRC32();
    byte[] chunk = new byte[CHUNK_INTS * Integer.BYTES];
    List<int[]> arrays = new ArrayList<>();
    try (DataInputStream in =
        new DataInputStream(new CheckedInputStream(new FileInputStream(file.toFile()), sum))) {
      for (int length = in.readInt(); length != END; length = in.readInt()) {
        if (length <= 0 || length > in.available() / Integer.BYTES) {
          return List.of();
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
      return in.readLong() == expected ? arrays : List.of();
    } catch (IOException e) {
      return List.of();
    }
  }

  private static IntBuffer asInts(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
  }
}
