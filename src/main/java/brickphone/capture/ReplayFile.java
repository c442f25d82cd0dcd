package brickphone.capture;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.capture.gif.ReplayBlock;
import brickphone.core.Program;
import brickphone.replay.Replay;
import brickphone.text.BadInputException;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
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

  public static boolean isNamedAsOne(String file) {
    return file.matches("(?is).*\\.(replay|gif)");
  }

  /** Reads a replay of one of the programs. An error is a {@link BadInputException}. */
  public static Replay read(Path file, List<Program> programs) {
    try (InputStream in = new BufferedInputStream(open(file))) {
      in.mark(SIGNATURE.length);
      boolean isGif = Arrays.equals(in.readNBytes(SIGNATURE.length), SIGNATURE);
      in.reset();
      if (isGif) {
        return Replay.read(unpack(ReplayBlock.find(in)), file.toString(), programs);
      }
      // A plain file is refused by its size alone. A pipe has none, and can't be opened twice.
      return Files.isRegularFile(file)
          ? Replay.read(file, programs)
          : Replay.read(in, file.toString(), programs);
    } catch (IOException e) {
      throw BadInputException.cannot("read", file, e);
    }
  }

  /** A channel's stream gives the plainer errors, but can't be buffered if it is a pipe's. */
  private static InputStream open(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException("it is a folder");
    }
    boolean isPipe = Files.exists(file) && !Files.isRegularFile(file);
    return isPipe ? new FileInputStream(file.toFile()) : Files.newInputStream(file);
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
