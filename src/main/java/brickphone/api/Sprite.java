package brickphone.api;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A small picture, written with {@code #} for dark and {@code .} for see-through. Immutable.
 *
 * <pre>{@code
 * static final Sprite SHIP = Sprite.of("""
 *     ##...
 *     .####
 *     ##...
 *     """);
 *
 * screen.sprite(SHIP.mirrored(), x, y);
 * }</pre>
 */
public final class Sprite {
  private final int width;
  private final int height;
  private final boolean[] dark;
  private @Nullable Sprite mask;

  private Sprite(int width, int height) {
    this.width = width;
    this.height = height;
    this.dark = new boolean[width * height];
  }

  /** Reads rows of {@code #} and {@code .}, all of one length. Space around a row is ignored. */
  public static Sprite of(String art) {
    String[] rows = art.strip().split("\n", -1);
    Sprite sprite = new Sprite(rows[0].strip().length(), rows.length);
    for (int y = 0; y < rows.length; y++) {
      String row = rows[y].strip();
      if (row.length() != sprite.width) {
        throw badRow(y, row, "is not " + sprite.width + " wide, as the first is");
      }
      for (int x = 0; x < row.length(); x++) {
        if (row.charAt(x) != '#' && row.charAt(x) != '.') {
          throw badRow(y, row, "may hold only # and .");
        }
        sprite.dark[y * sprite.width + x] = row.charAt(x) == '#';
      }
    }
    return sprite;
  }

  private static IllegalArgumentException badRow(int y, String row, String fault) {
    return new IllegalArgumentException("Row " + (y + 1) + " of a sprite " + fault + ": " + row);
  }

  /** Returns the width in pixels. */
  public int width() {
    return width;
  }

  /** Returns the height in pixels. */
  public int height() {
    return height;
  }

  /** Returns whether a pixel is dark. Outside the sprite none is. */
  public boolean isDark(int x, int y) {
    return x >= 0 && x < width && y >= 0 && y < height && dark[y * width + x];
  }

  /** Returns whether this sprite at (x, y) and another at its place share a dark pixel. */
  public boolean overlaps(int x, int y, Sprite other, int otherX, int otherY) {
    for (int i = 0; i < dark.length; i++) {
      if (dark[i] && other.isDark(x + i % width - otherX, y + i / width - otherY)) {
        return true;
      }
    }
    return false;
  }

  /** Returns this picture with left and right swapped. */
  public Sprite mirrored() {
    Sprite result = new Sprite(width, height);
    for (int i = 0; i < dark.length; i++) {
      result.dark[i] = isDark(width - 1 - i % width, i / width);
    }
    result.mask = mask == null ? null : mask.mirrored();
    return result;
  }

  /** Returns this picture turned a quarter clockwise. */
  public Sprite rotated() {
    Sprite result = new Sprite(height, width);
    for (int i = 0; i < dark.length; i++) {
      result.dark[i] = isDark(i / height, height - 1 - i % height);
    }
    result.mask = mask == null ? null : mask.rotated();
    return result;
  }

  /** Returns a part of this picture, such as one frame of a sheet. */
  public Sprite part(int x, int y, int width, int height) {
    if (width < 0 || height < 0) {
      throw new IllegalArgumentException("A part can't be " + width + " by " + height + " pixels");
    }
    Sprite result = new Sprite(width, height);
    for (int i = 0; i < result.dark.length; i++) {
      result.dark[i] = isDark(x + i % width, y + i / width);
    }
    result.mask = mask == null ? null : mask.part(x, y, width, height);
    return result;
  }

  /**
   * Returns this picture's whole shape: dark wherever its PNG was opaque. A sprite from text is its
   * own mask. {@link Screen#erase} the mask before drawing a sprite, and nothing shows through it.
   */
  public Sprite mask() {
    return mask == null ? this : mask;
  }

  /** Returns this picture with another of the same size as its {@link #mask}. */
  public Sprite withMask(Sprite mask) {
    if (mask.width != width || mask.height != height) {
      throw new IllegalArgumentException(
          "A mask must be " + width + " by " + height + " pixels, as its sprite is");
    }
    Sprite result = part(0, 0, width, height);
    result.mask = mask;
    return result;
  }

  /** Returns whether the other is a sprite of the same size, with the same dark pixels. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Sprite sprite
        && width == sprite.width
        && height == sprite.height
        && Arrays.equals(dark, sprite.dark);
  }

  @Override
  public int hashCode() {
    return 31 * width + Arrays.hashCode(dark);
  }

  /** Returns the rows, as {@link #of} reads them. */
  @Override
  public String toString() {
    StringBuilder art = new StringBuilder();
    for (int i = 0; i < dark.length; i++) {
      art.append(dark[i] ? '#' : '.').append(i % width == width - 1 ? "\n" : "");
    }
    return art.toString();
  }
}
