package brickphone.capture.gif;

import java.io.UncheckedIOException;

/** Where a GIF's bytes go. An error is an {@link UncheckedIOException}. */
public interface GifSink {
  void header(byte[] header);

  /** Adds an image with the shortest delay. */
  void image(byte[] image);

  /** Changes the last image's delay. */
  void delay(int centis);
}
