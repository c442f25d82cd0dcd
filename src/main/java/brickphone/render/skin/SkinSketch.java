package brickphone.render.skin;

import static java.util.Objects.requireNonNull;

import brickphone.io.Errors;
import brickphone.render.lcd.Argb;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.phone.SkinGeometry;
import brickphone.render.phone.SkinImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;

/**
 * A built-in skin as the jar holds it, already measured and drawn at one size. For other sizes, the
 * window stretches that picture while it draws the sharp one. SkinSketchTest checks and rewrites
 * the files.
 *
 * <p>A file has three sections: the measurement, the picture, and the cover. That last is its
 * middle tone, and its pixels with an alpha that says how much of each shows in the picture, once
 * lit and once unlit.
 */
final class SkinSketch {
  private SkinSketch() {}

  /** The default skin has the size of a default capture, and of the window on a 1080p screen. */
  static int height(String name, SkinGeometry geometry) {
    return geometry.heightForScale(LcdStyle.LCD, name.equals(Skins.DEFAULT) ? 4 : 3);
  }

  static Measurement measurement(String name) {
    return Measurement.fromInts(read(name, 1).get(0));
  }

  static SkinImage picture(String name, Cover cover) {
    List<List<int[]>> sections = read(name, cover.colour().isEmpty() ? 2 : 3);
    SkinImage image = SkinImage.fromInts(sections.get(1).iterator());
    if (cover.colour().isEmpty()) {
      return image;
    }
    List<int[]> layer = sections.get(2);
    int[] shades = shades(layer.get(0)[0], cover.colour().getAsInt());
    recolour(image.lit().pixels(), layer.get(1), shades);
    recolour(image.unlit().pixels(), layer.get(2), shades);
    // A pressed key shows a little of the cover, so those are worked out again.
    SkinImage.Face lit = image.lit();
    return SkinImage.of(
        image.size(),
        image.lcd(),
        image.unlit().pixels(),
        lit.pixels(),
        image.glass(),
        lit.pressed());
  }

  /** Returns what each tone of the cover becomes. */
  private static int[] shades(int middleTone, int colour) {
    int[] shades = new int[256];
    for (int tone = 0; tone < shades.length; tone++) {
      for (int shift = 0; shift < 24; shift += 8) {
        shades[tone] |= (int) CoverFilter.shade(colour >> shift & 255, middleTone, tone) << shift;
      }
    }
    return shades;
  }

  private static void recolour(int[] face, int[] cover, int[] shades) {
    for (int i = 0; i < face.length; i++) {
      if (cover[i] >>> 24 != 0) {
        face[i] = replace(face[i], cover[i], shades[Argb.tone(cover[i])]);
      }
    }
  }

  /** Takes the cover's share out of a pixel, and puts in as much of another colour. */
  private static int replace(int pixel, int cover, int colour) {
    int result = pixel & 0xFF000000;
    for (int shift = 0; shift < 24; shift += 8) {
      int change = ((colour >> shift & 255) - (cover >> shift & 255)) * (cover >>> 24) / 255;
      result |= Math.max(0, Math.min(255, (pixel >> shift & 255) + change)) << shift;
    }
    return result;
  }

  private static List<List<int[]>> read(String name, int count) {
    InputStream file =
        requireNonNull(Skins.class.getResourceAsStream("/skins/" + name + ".sketch"));
    try (InputStream in = new GZIPInputStream(file, 1 << 15)) {
      List<List<int[]>> sections = new ArrayList<>();
      while (sections.size() < count) {
        sections.add(IntFile.read(in, Long.MAX_VALUE));
      }
      return sections;
    } catch (IOException e) {
      throw Errors.cannot("read", "the skin " + name, e);
    }
  }
}
