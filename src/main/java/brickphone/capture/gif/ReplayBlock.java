package brickphone.capture.gif;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.replay.Replay;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.OptionalLong;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;

/**
 * The application extension that holds a replay. It is a GIF's last block. Its data is the replay's
 * text in zlib's format, and a seal: the CRC-32 of all before the block, XOR that of the data
 * before it. The block of part of a game has another name, and its data begins with the part's
 * start.
 */
public final class ReplayBlock {
  private static final String ALTERED = "it was changed after it was made. Use the original GIF";
  private static final String TOO_BIG =
      "its replay is over the limit of " + Replay.LIMIT_MEGABYTES + " MB";

  private static final String WHOLE = "BRICKPHN1.0";
  private static final String PART = "BRICKPRT1.0";

  /** A replay's text, and where the GIF begins in milliseconds unless it shows the whole game. */
  public record Contents(InputStream text, OptionalLong partStart) {}

  private final CRC32 checksum = new CRC32();
  private final DataInputStream in;
  private final byte[] scratch = new byte[3 * 256 + 2];

  private ReplayBlock(InputStream gif) {
    in = new DataInputStream(new CheckedInputStream(gif, checksum));
  }

  /** Returns the block that ends a GIF whose bytes so far have that CRC-32. */
  public static byte[] of(String replay, OptionalLong partStart, long before) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    partStart.ifPresent(
        millis ->
            bytes.writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt((int) millis).array()));
    Deflater deflater = new Deflater(Deflater.BEST_COMPRESSION);
    try (OutputStream out = new DeflaterOutputStream(bytes, deflater)) {
      out.write(replay.getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      deflater.end();
    }
    byte[] packed = bytes.toByteArray();
    ByteBuffer data = ByteBuffer.allocate(packed.length + Integer.BYTES);
    return GifBlocks.application(
        partStart.isPresent() ? PART : WHOLE,
        data.put(packed).putInt(seal(before, packed)).array());
  }

  /** Reads a GIF, and returns its replay. The message of an error is for the user. */
  public static Contents open(InputStream gif) throws IOException {
    try {
      return new ReplayBlock(gif).walk();
    } catch (EOFException e) {
      throw new IOException("the GIF is cut short. Get the whole file", e);
    }
  }

  /** Measures the text before any is read, so that one past the limit is refused at once. */
  private static InputStream unpack(byte[] packed) throws IOException {
    try (InputStream text = new InflaterInputStream(new ByteArrayInputStream(packed))) {
      long size = 0;
      byte[] piece = new byte[1 << 16];
      for (int read = 0; read >= 0; read = text.read(piece)) {
        size += read;
        if (size > Replay.LIMIT_MEGABYTES << 20) {
          throw new IOException(TOO_BIG);
        }
      }
    } catch (ZipException | EOFException e) {
      throw new IOException(ALTERED, e);
    }
    return new InflaterInputStream(new ByteArrayInputStream(packed));
  }

  private Contents walk() throws IOException {
    read(10);
    int flags = in.readUnsignedByte();
    read(2 + GifBlocks.paletteBytes(flags));
    while (true) {
      long before = checksum.getValue();
      switch (in.readUnsignedByte()) {
        case GifBlocks.IMAGE -> {
          read(8);
          read(GifBlocks.paletteBytes(in.readUnsignedByte()) + 1);
          skipChunks();
        }
        case GifBlocks.EXTENSION -> {
          boolean application = in.readUnsignedByte() == GifBlocks.APPLICATION;
          int length = nextChunk();
          String name = application ? new String(scratch, 0, length, UTF_8) : "";
          if (name.equals(WHOLE)) {
            return new Contents(unpack(unseal(before)), OptionalLong.empty());
          } else if (name.equals(PART)) {
            return part(unseal(before));
          } else if (length > 0) {
            skipChunks();
          }
        }
        case GifBlocks.TRAILER ->
            throw new IOException(
                "this GIF carries no replay. Chat programs and editors remove it, so ask for the GIF"
                    + " as a file, or for a link");
        default -> throw new IOException("the GIF is damaged. Get another copy");
      }
    }
  }

  private static Contents part(byte[] data) throws IOException {
    if (data.length < Integer.BYTES) {
      throw new IOException(ALTERED);
    }
    return new Contents(
        unpack(Arrays.copyOfRange(data, Integer.BYTES, data.length)),
        OptionalLong.of(Integer.toUnsignedLong(ByteBuffer.wrap(data).getInt())));
  }

  private byte[] unseal(long before) throws IOException {
    ByteArrayOutputStream data = new ByteArrayOutputStream();
    for (int length = nextChunk(); length > 0; length = nextChunk()) {
      data.write(scratch, 0, length);
      if (data.size() > Replay.LIMIT_MEGABYTES << 20) {
        throw new IOException(TOO_BIG);
      }
    }
    ByteBuffer sealed = ByteBuffer.wrap(data.toByteArray());
    byte[] packed = new byte[Math.max(0, data.size() - Integer.BYTES)];
    if (in.readUnsignedByte() != GifBlocks.TRAILER
        || packed.length == 0
        || sealed.get(packed).getInt() != seal(before, packed)) {
      throw new IOException(ALTERED);
    }
    return packed;
  }

  private static int seal(long before, byte[] packed) {
    CRC32 own = new CRC32();
    own.update(packed);
    return (int) (before ^ own.getValue());
  }

  private void skipChunks() throws IOException {
    while (nextChunk() > 0) {}
  }

  private int nextChunk() throws IOException {
    int length = in.readUnsignedByte();
    read(length);
    return length;
  }

  private void read(int length) throws IOException {
    in.readFully(scratch, 0, length);
  }
}
