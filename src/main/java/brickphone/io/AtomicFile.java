package brickphone.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;

/** Replaces a file through a temporary one, so that it is always whole. */
public final class AtomicFile {
  /** Writes a file's contents to the given path. */
  public interface Contents {
    void writeTo(Path temporary) throws IOException;
  }

  private AtomicFile() {}

  /** Opens the temporary file, but never brings back one that Ctrl-C has just removed. */
  public static OutputStream open(Path temporary) throws IOException {
    return new BufferedOutputStream(
        Files.newOutputStream(temporary, StandardOpenOption.WRITE), 1 << 16);
  }

  public static void write(Path file, String text) throws IOException {
    write(file, temporary -> Files.write(temporary, text.getBytes(UTF_8)));
  }

  public static void write(Path file, Contents contents) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException("it is a folder");
    }
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      // A pipe or a device must not be replaced by a file.
      contents.writeTo(file);
      return;
    }
    Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    String name = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path temporary = Files.createFile(target.resolveSibling(".brickphone-" + name + ".part"));
    try {
      contents.writeTo(temporary);
      try (FileChannel channel = FileChannel.open(temporary, StandardOpenOption.WRITE)) {
        channel.force(true);
      }
      Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }
}
