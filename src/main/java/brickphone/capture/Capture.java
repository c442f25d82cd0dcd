package brickphone.capture;

import static java.util.Objects.requireNonNull;

import brickphone.io.AtomicFile;
import brickphone.io.Errors;
import brickphone.text.BadInputException;
import brickphone.text.Times;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file that was written. The length of a still picture is 0. */
public record Capture(Path file, long millis, long bytes) {
  /** Fills a temporary file, and returns the length in milliseconds of what it wrote. */
  interface Writer {
    long writeTo(Path temporary) throws IOException;
  }

  /** Replaces a file once the new one is whole. An error is a {@link BadInputException}. */
  static Capture write(Path file, Writer writer) {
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
      throw Errors.cannot("write", file, e);
    } catch (UncheckedIOException e) {
      throw Errors.cannot("write", file, requireNonNull(e.getCause()));
    }
    return written[0];
  }

  /** Returns the length and size, such as {@code 1:21, 204 kB}. */
  public String measures() {
    return (millis == 0 ? "" : length(millis) + ", ") + FileSizes.format(bytes);
  }

  /** Writes a length, such as {@code 9.5 s} or {@code 1:21}. */
  public static String length(long millis) {
    long tenths = Math.max(1, (millis + 50) / 100);
    return tenths < 600 ? tenths / 10 + "." + tenths % 10 + " s" : Times.clock(millis + 500);
  }
}
