package brickphone.capture;

import brickphone.text.Times;
import java.nio.file.Path;

/** A file that was written. The length of a still picture is 0. */
public record Capture(Path file, long millis, long bytes) {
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
