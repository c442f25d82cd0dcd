package brickphone.capture;

import static java.util.Objects.requireNonNull;

import brickphone.io.AtomicFile;
import brickphone.text.BadInputException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Writes captures so that a file is replaced only once the new one is whole. */
public final class Drafts {
  /** Writes to a draft, and returns the length of what it wrote. */
  public interface Writer {
    long writeTo(Path temporary) throws IOException;
  }

  private Drafts() {}

  public static Capture write(Path file, Writer writer) {
    Capture[] written = new Capture[1];
    try {
      AtomicFile.write(
          file,
          temporary -> {
            if (!temporary.equals(file)) {
              temporary.toFile().deleteOnExit(); // Ctrl-C runs no finally block.
            }
            written[0] = new Capture(file, writer.writeTo(temporary), Files.size(temporary));
          });
    } catch (IOException e) {
      throw BadInputException.cannot("write", file, e);
    } catch (UncheckedIOException e) {
      throw BadInputException.cannot("write", file, requireNonNull(e.getCause()));
    }
    return written[0];
  }

  /** Opens a draft, but never brings back one that Ctrl-C has just removed. */
  public static OutputStream open(Path temporary) throws IOException {
    return new BufferedOutputStream(
        Files.newOutputStream(temporary, StandardOpenOption.WRITE), 1 << 16);
  }
}
