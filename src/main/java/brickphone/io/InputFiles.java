package brickphone.io;

import brickphone.text.LineReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Reads files, each within a limit on its size. */
public final class InputFiles {
  private InputFiles() {}

  /** Reads a whole text, with {@code \n} after each line. An error names the file. */
  public static String readText(Path file, int limitMegabytes) {
    try (InputStream in = open(file, limitMegabytes)) {
      return LineReader.read(in, file, limitMegabytes);
    } catch (IOException e) {
      throw Errors.cannot("read", file, e);
    }
  }

  /** Opens a file or a pipe, unless its size alone is past the limit. */
  public static InputStream open(Path file, int limitMegabytes) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException("it is a folder");
    }
    LineReader.checkSize(Files.size(file), limitMegabytes);
    // A channel's stream gives the plainer errors, but can't be buffered if it is a pipe's.
    return Files.isRegularFile(file)
        ? Files.newInputStream(file)
        : new FileInputStream(file.toFile());
  }

  /** Reads a file of the running jar, by its name as a class gives it, if the jar has one. */
  public static Optional<byte[]> resource(Class<?> owner, String name) {
    try (InputStream in = owner.getResourceAsStream(name)) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      throw Errors.cannot("read", name, e);
    }
  }

  /** Returns the jar that is running. */
  public static Path ownJar() {
    try {
      return Path.of(InputFiles.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException("Brickphone can't find its own jar", e);
    }
  }
}
