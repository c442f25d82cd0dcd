package brickphone.render.skin;

import brickphone.io.Errors;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Checksum;
import org.jspecify.annotations.Nullable;

/**
 * One SVG file that draws a handset. It is parsed, and its errors are found, only when first
 * measured or drawn, so that a launch from the {@link SkinCache} never pays for that.
 *
 * <pre>{@code
 * Skin skin = Skins.in(folder).find("classic");
 * int height = skin.proportions().heightForScale(style, 4);
 * PhonePainter phone = PhonePainter.of(skin.rasterise(Cover.ORIGINAL, height), style, 4);
 * }</pre>
 */
public final class Skin {
  private static final int MAX_MEGABYTES = 8;

  private final String name;
  private final String source;
  private final byte[] svg;
  private @Nullable SkinArt art;

  Skin(String name, String source, byte[] svg) {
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
      return new Skin(Skins.nameOf(file.getFileName().toString()), file.toString(), svg);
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
    return art().geometry();
  }

  /**
   * Draws the skin at a height in device pixels, or at the least height that holds an LCD. This
   * takes a good part of a second.
   *
   * @throws BadInputException if the file is no usable skin, or the picture would be too large
   */
  public synchronized SkinImage rasterise(Cover cover, int height) {
    SkinArt parsed = art();
    try {
      return parsed.rasterise(cover, height);
    } catch (RuntimeException | OutOfMemoryError e) {
      throw error(e);
    }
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

  private synchronized SkinArt art() {
    if (art == null) {
      try {
        art = new SkinArt(SkinDrawing.of(SvgReader.read(svg)));
      } catch (RuntimeException | OutOfMemoryError e) {
        throw error(e);
      }
    }
    return art;
  }

  private BadInputException error(Throwable cause) {
    if (cause instanceof BadInputException) {
      return new BadInputException(source + ": " + cause.getMessage());
    }
    String fix =
        cause instanceof OutOfMemoryError
            ? "there is too little memory to draw it. Use fewer filters or a smaller scale."
            : "it has a value or an effect that can't be drawn. Undo the last change to it.";
    return new BadInputException(source + ": " + fix);
  }
}
