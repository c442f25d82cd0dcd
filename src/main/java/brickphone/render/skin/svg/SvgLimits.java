package brickphone.render.skin.svg;

import brickphone.text.BadInputException;
import brickphone.text.Spelling;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.Iterator;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Refuses a drawing that reaches outside its file, or is too large, before any of it is drawn. */
public final class SvgLimits {
  static final int MAX_ELEMENTS = 20_000;
  static final int MAX_DEPTH = 64;
  private static final int MAX_MEGAPIXELS = 8;
  private static final int MAX_EFFECTS = 200;
  private static final int MAX_PART_KILOBYTES = 100;

  private final Map<String, SvgNode> byId;
  private int elements;
  private int effects;

  private SvgLimits(Map<String, SvgNode> byId) {
    this.byId = byId;
  }

  public static void check(SvgNode root, Map<String, SvgNode> byId) {
    long pixels = 0;
    for (SvgNode node : root.all()) {
      for (String link : node.links()) {
        if (link.startsWith("data:")) {
          // Elsewhere it is a font or the like, which is never read.
          pixels += node.tag().equals("image") ? pixelsOf(link) : 0;
        } else if (!link.isEmpty() && !link.startsWith("#")) {
          throw outside(link);
        }
      }
    }
    if (pixels > MAX_MEGAPIXELS * 1_000_000L) {
      throw new BadInputException(
          "a skin's pictures may have " + MAX_MEGAPIXELS + " megapixels in all. Shrink them.");
    }
    new SvgLimits(byId).count(root, 1);
  }

  static void checkSize(int elements, int depth) {
    if (elements > MAX_ELEMENTS) {
      throw new BadInputException(
          "a skin may have " + MAX_ELEMENTS + " elements at most, clones included. Simplify it.");
    } else if (depth > MAX_DEPTH) {
      throw new BadInputException(
          "groups and clones may nest " + MAX_DEPTH + " deep, and not in a circle. Ungroup some.");
    }
  }

  /** Joining a part's paths into one shape takes time that grows faster than they do. */
  public static void checkOutline(String id, SvgNode outline) {
    int bytes =
        outline.all().stream().mapToInt(n -> n.get("d").length() + n.get("points").length()).sum();
    if (bytes > MAX_PART_KILOBYTES * 1000) {
      throw new BadInputException(
          id
              + " may have "
              + MAX_PART_KILOBYTES
              + " kB of paths at most. Give the id to a simpler shape.");
    }
  }

  static BadInputException outside(String address) {
    return new BadInputException(
        "it links to "
            + Spelling.quote(address)
            + ", but a skin loads nothing from outside its file. Embed that, or remove the link.");
  }

  /** Walks the drawing as a renderer would, into each clone, pattern and mask. */
  private void count(SvgNode node, int depth) {
    checkSize(++elements, depth);
    for (String link : node.links()) {
      SvgNode target = link.startsWith("#") ? byId.get(link.substring(1)) : null;
      // A gradient is shared, not copied.
      if (target != null && !target.tag().endsWith("Gradient")) {
        boolean effect = target.tag().equals("filter") || target.tag().equals("mask");
        if (effect && ++effects > MAX_EFFECTS) {
          throw new BadInputException(
              "a skin may use filters and masks "
                  + MAX_EFFECTS
                  + " times at most. Use gradients instead.");
        }
        count(target, depth + 1);
      }
    }
    node.children().forEach(child -> count(child, depth + 1));
  }

  /** Reads a picture's size from its header, without unpacking it. */
  private static long pixelsOf(String dataAddress) {
    String base64 = dataAddress.substring(dataAddress.indexOf(',') + 1);
    try (ImageInputStream in =
        new MemoryCacheImageInputStream(
            new ByteArrayInputStream(Base64.getMimeDecoder().decode(base64)))) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (readers.hasNext()) {
        ImageReader reader = readers.next();
        reader.setInput(in);
        long pixels = (long) reader.getWidth(0) * reader.getHeight(0);
        reader.dispose();
        return Math.min(pixels, Integer.MAX_VALUE);
      }
    } catch (IOException | IllegalArgumentException e) {
      // As for an unknown format.
    }
    throw new BadInputException("an embedded picture can't be read. Embed it as PNG or JPEG.");
  }
}
