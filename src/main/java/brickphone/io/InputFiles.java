package brickphone.io;

import brickphone.text.BadInputException;
import brickphone.text.LineReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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

  /** Refuses to write over a file that a command reads. */
  public static void refuseToReplace(@Nullable Path input, Path output) {
    try {
      if (input != null
          && Files.exists(input)
          && Files.exists(output)
          && Files.isSameFile(input, output)) {
        throw new BadInputException(output + " is this command's own input. Give -o another name.");
      }
    } catch (IOException e) {
      throw Errors.cannot("write", output, e);
    }
  }

  /** Reads a file of the running jar, if it has one. A class would search the whole JDK first. */
  public static Optional<byte[]> resource(String name) {
    try (InputStream in = InputFiles.class.getModule().getResourceAsStream(name)) {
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
