package brickphone.capture;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.core.Program;
import brickphone.replay.Replay;
import brickphone.text.BadInput;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;

/** Reads a file that is a replay, or a GIF that carries one, whatever its name. */
public final class ReplayFile {
  private static final byte[] SIGNATURE = "GIF8".getBytes(UTF_8);

  private ReplayFile() {}

  /** Reads a replay of one of the programs. A fault is a {@link BadInput}. */
  public static Replay read(Path file, List<Program> programs) {
    if (Files.isDirectory(file)) {
      return Replay.read(file, programs);
    }
    // The file is opened only once, unless it is a plain one: it may be a pipe.
    try (PushbackInputStream in =
        new PushbackInputStream(Files.newInputStream(file), SIGNATURE.length)) {
      byte[] start = in.readNBytes(SIGNATURE.length);
      in.unread(start);
      if (Arrays.equals(start, SIGNATURE)) {
        byte[] packed = ReplayBlock.find(new BufferedInputStream(in));
        return Replay.read(unpack(packed), file.toString(), programs);
      }
      return Files.isRegularFile(file)
          ? Replay.read(file, programs)
          : Replay.read(in, file.toString(), programs);
    } catch (IOException e) {
      throw BadInput.cannot("read", file, e);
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
          throw new IOException(ReplayBlock.TOO_BIG);
        }
      }
    } catch (ZipException | EOFException e) {
      throw new IOException(ReplayBlock.ALTERED, e);
    }
    return new InflaterInputStream(new ByteArrayInputStream(packed));
  }
}
