package brickphone.capture;

import brickphone.capture.gif.Gif;
import brickphone.capture.style.CaptureStyle;
import brickphone.clip.Clip;
import brickphone.io.AtomicFile;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.DoubleConsumer;

/**
 * The whole description of a capture, and the one way to write it. The keys, the share panel and
 * the command line all make one.
 *
 * <pre>{@code
 * CaptureRequest.of(Format.GIF, Clip.of(game), style).writeTo(file, progress);
 * }</pre>
 *
 * <p>Errors are {@link BadInputException}s. A progress listener hears the part done, from 0 to 1,
 * and cancels the work by throwing.
 *
 * @param compact whether a GIF may show part-frames to save bytes
 * @param maxBytes the most that a GIF or an MP4 may take
 */
public record CaptureRequest(
    Format format, Clip clip, CaptureStyle style, boolean mute, boolean compact, long maxBytes) {
  public static final long ANY_SIZE = Long.MAX_VALUE;

  /** Refuses what can't be made, before any work is done. */
  public CaptureRequest {
    style.layout();
    if (format == Format.MP4 && style.framing().isTransparent()) {
      throw new BadInputException(
          "an MP4 can't be transparent. Give the background a colour, or make a GIF.");
    } else if (format == Format.WAV && clip.footage().game() == null) {
      throw new BadInputException("this has no sound. Make a GIF, a PNG or an MP4 of it.");
    }
  }

  public static CaptureRequest of(Format format, Clip clip, CaptureStyle style) {
    return new CaptureRequest(
        format, clip, style, /* mute= */ false, /* compact= */ false, ANY_SIZE);
  }

  public CaptureRequest within(long bytes) {
    return new CaptureRequest(format, clip, style, mute, compact, bytes);
  }

  /** Returns this request at the largest scale, up to its own, at which its GIF fits. */
  public CaptureRequest fitted(DoubleConsumer progress) {
    if (format != Format.GIF || maxBytes == ANY_SIZE) {
      return this;
    }
    for (int scale = style.scale(); scale >= 1; scale--) {
      CaptureRequest smaller =
          new CaptureRequest(format, clip, style.withScale(scale), mute, compact, ANY_SIZE);
      if (smaller.gif(progress).fits(maxBytes)) {
        return smaller;
      }
    }
    throw new BadInputException(
        "even at scale 1 the GIF is over " + FileSizes.format(maxBytes) + ". Trim it.");
  }

  /** Writes the capture, and replaces a file only once the new one is whole. */
  public Capture writeTo(Path file, DoubleConsumer progress) {
    CaptureRequest fitted = fitted(progress);
    Capture[] written = new Capture[1];
    AtomicFile.save(
        file,
        temporary ->
            written[0] =
                new Capture(file, fitted.fill(temporary, progress), Files.size(temporary)));
    return written[0];
  }

  /** Writes a PNG, or for any other format a GIF, and returns its length in milliseconds. */
  public long writeTo(OutputStream out, DoubleConsumer progress) {
    return format == Format.PNG
        ? PngWriter.write(out, clip.scenes(progress), style)
        : gif(progress).writeTo(out);
  }

  /** Fills a file that exists, and returns its length in milliseconds. */
  private long fill(Path file, DoubleConsumer progress) throws IOException {
    if (format == Format.MP4) {
      return Mp4Writer.write(file, this, progress);
    } else if (format == Format.WAV) {
      return Soundtrack.write(file, clip, mute, progress);
    }
    try (OutputStream out = AtomicFile.open(file)) {
      return writeTo(out, progress);
    }
  }

  private Gif gif(DoubleConsumer progress) {
    return Gif.of(clip.scenes(progress), style).compact(compact).carrying(clip.carried());
  }
}
