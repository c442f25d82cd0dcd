package brickphone.render.skin;

import brickphone.io.Errors;
import brickphone.render.phone.Handset;
import brickphone.render.phone.SkinGeometry;
import brickphone.render.phone.SkinImage;
import brickphone.render.skin.svg.SvgPicture;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Checksum;
import org.jspecify.annotations.Nullable;

/**
 * One SVG file that draws a handset. It is parsed, and its errors are found, only when first
 * measured or drawn, so that a launch from the {@link SkinCache} never pays for that. A user's skin
 * is measured and drawn by a {@link SkinProcess}, within a time limit.
 *
 * <pre>{@code
 * Skin skin = new Skins(folder).find("classic");
 * int height = skin.geometry().heightForScale(style, 4);
 * PhonePainter phone = PhonePainter.of(skin.rasterise(Cover.ORIGINAL, height), style, 4);
 * }</pre>
 */
public final class Skin {
  private static final int MAX_MEGABYTES = 8;

  private final String name;
  private final String source;
  private final byte[] svg;
  private final boolean builtIn;
  private @Nullable SkinArt art;
  private @Nullable Measurement measurement;

  /** A built-in skin is drawn in this process, with no time limit. */
  Skin(String name, String source, byte[] svg, boolean builtIn) {
    this.builtIn = builtIn;
    this.name = name;
    this.source = source;
    this.svg = svg;
  }

  static Skin read(Path file) {
    int limit = MAX_MEGABYTES << 20;
    try (InputStream in = Files.newInputStream(file)) {
      byte[] svg = in.readNBytes(limit + 1);
      if (svg.length > limit) {
        throw new BadInputException(
            file + ": a skin may have " + MAX_MEGABYTES + " MB at most. Shrink its pictures.");
      }
      return new Skin(Skins.nameOf(file.getFileName().toString()), file.toString(), svg, false);
    } catch (IOException e) {
      throw Errors.cannot("read", file, e);
    }
  }

  public String name() {
    return name;
  }

  /**
   * Measures the skin.
   *
   * @throws BadInputException if the file is no usable skin
   */
  public SkinGeometry geometry() {
    return measurement().geometry();
  }

  /** Returns a warning if part of the drawing will be missing. This measures the skin. */
  public Optional<String> warning() {
    return warning(measurement());
  }

  Optional<String> warning(Measurement measured) {
    return measured.warning().isEmpty()
        ? Optional.empty()
        : Optional.of(source + ": " + measured.warning());
  }

  /**
   * Draws the skin at a height in device pixels, or at the least height that holds an LCD. This
   * takes a good part of a second, unless the jar holds that picture.
   *
   * @throws BadInputException if the file is no usable skin, or the picture would be too large
   * @throws CancellationException if the thread is interrupted
   */
  public synchronized SkinImage rasterise(Cover cover, int height) {
    if (hasSketch() && height == SkinSketch.height(name, geometry())) {
      return SkinSketch.picture(name, cover);
    }
    return explained(
        () ->
            isDrawnHere()
                ? art().rasterise(cover, height)
                : SkinProcess.rasterise(svg, cover, height));
  }

  /** Returns the skin in a cover, for a capture. This measures it. */
  public Handset handset(Cover cover) {
    return new Handset(geometry(), height -> rasterise(cover, height));
  }

  synchronized Measurement measurement() {
    if (measurement == null && hasSketch()) {
      measurement = SkinSketch.measurement(name);
    } else if (measurement == null) {
      measurement = explained(() -> isDrawnHere() ? art().measurement() : SkinProcess.measure(svg));
    }
    return measurement;
  }

  /** Returns the file as it was read. */
  public byte[] svg() {
    return svg.clone();
  }

  public boolean isBuiltIn() {
    return builtIn;
  }

  /** Returns whether another skin is the same drawing. */
  public boolean looksLike(Skin other) {
    return Arrays.equals(svg, other.svg);
  }

  /** Returns a text that changes whenever the file does. SHA-256 would slow the launch. */
  String fingerprint() {
    StringBuilder text = new StringBuilder(Integer.toHexString(svg.length));
    for (Checksum sum : List.of(new CRC32(), new Adler32())) {
      sum.update(svg);
      text.append('-').append(Long.toHexString(sum.getValue()));
    }
    return text.toString();
  }

  private boolean hasSketch() {
    return builtIn && Skins.BUILT_IN.contains(name);
  }

  private boolean isDrawnHere() {
    return builtIn || !SkinProcess.canStart();
  }

  private SkinArt art() {
    if (art == null) {
      art = new SkinArt(svg, builtIn ? SvgPicture.Clipping.QUICK : SvgPicture.Clipping.EXACT);
    }
    return art;
  }

  private <T> T explained(Supplier<T> work) {
    try {
      return work.get();
    } catch (CancellationException e) {
      throw e;
    } catch (RuntimeException | OutOfMemoryError e) {
      throw new BadInputException(source + ": " + SkinArt.refusal(e).getMessage());
    }
  }

  /** Returns the skin as text and shapes, for a browser to draw with any of these covers. */
  public synchronized VectorSkin vectors(List<Cover> covers) {
    measurement(); // A user's skin must first pass within the time limit.
    return explained(() -> art().vectors(covers));
  }
}
