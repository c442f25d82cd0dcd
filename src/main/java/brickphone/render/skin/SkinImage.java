package brickphone.render.skin;

import brickphone.api.Key;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * A skin drawn at one size in device pixels, with one cover: all that a {@link PhonePainter} needs.
 * Immutable.
 */
public final class SkinImage {
  private final Rectangle size;
  private final Rectangle lcd;
  private final MaskedImage glass;
  private final Face unlit;
  private final Face lit;

  SkinImage(Rectangle size, Rectangle lcd, MaskedImage glass, Face unlit, Face lit) {
    this.size = size;
    this.lcd = lcd;
    this.glass = glass;
    this.unlit = unlit;
    this.lit = lit;
  }

  public int width() {
    return size.width;
  }

  public int height() {
    return size.height;
  }

  /** Returns the bounds of the skin's {@code lcd}. */
  public Rectangle lcd() {
    return new Rectangle(lcd);
  }

  public Rectangle bounds(Key key) {
    return unlit.pressed(key).bounds();
  }

  /**
   * Returns the key at a pixel. Where shapes overlap, the smallest wins, so that each is usable.
   */
  public Optional<Key> keyAt(int x, int y) {
    Key found = null;
    int smallest = Integer.MAX_VALUE;
    for (Key key : Key.values()) {
      MaskedImage shape = unlit.pressed(key);
      if (shape.alphaAt(x, y) > 0 && shape.pixels().length < smallest) {
        found = key;
        smallest = shape.pixels().length;
      }
    }
    return Optional.ofNullable(found);
  }

  MaskedImage glass() {
    return glass;
  }

  Face face(boolean withLight) {
    return withLight ? lit : unlit;
  }

  /**
   * Returns a blurred copy at another height, with the LCD where a sharp one would have it. Its
   * keys are always lit, which halves the work.
   */
  SkinImage stretched(SkinGeometry geometry, int height) {
    if (height == size.height) {
      return this;
    }
    Rectangle to = new Rectangle(geometry.widthAt(height), height);
    List<MaskedImage> pressed = new ArrayList<>();
    for (MaskedImage key : lit.pressed) {
      pressed.add(Stretch.of(key, size, to));
    }
    Face face = new Face(Stretch.of(new MaskedImage(size, lit.pixels), size, to).pixels(), pressed);
    return new SkinImage(to, geometry.lcdAt(height), Stretch.of(glass, size, to), face, face);
  }

  List<int[]> toInts() {
    List<int[]> ints = new ArrayList<>(List.of(intsOf(size), intsOf(lcd)));
    add(ints, glass);
    for (Face face : List.of(unlit, lit)) {
      ints.add(face.pixels);
      for (MaskedImage key : face.pressed) {
        add(ints, key);
      }
    }
    return ints;
  }

  static SkinImage fromInts(Iterator<int[]> ints) {
    return new SkinImage(
        nextRectangle(ints), nextRectangle(ints), nextPatch(ints), nextFace(ints), nextFace(ints));
  }

  private static void add(List<int[]> ints, MaskedImage patch) {
    ints.add(intsOf(patch.bounds()));
    ints.add(patch.pixels());
  }

  private static int[] intsOf(Rectangle area) {
    return new int[] {area.x, area.y, area.width, area.height};
  }

  private static Rectangle nextRectangle(Iterator<int[]> ints) {
    int[] area = ints.next();
    return new Rectangle(area[0], area[1], area[2], area[3]);
  }

  private static MaskedImage nextPatch(Iterator<int[]> ints) {
    return new MaskedImage(nextRectangle(ints), ints.next());
  }

  private static Face nextFace(Iterator<int[]> ints) {
    int[] pixels = ints.next();
    List<MaskedImage> pressed = new ArrayList<>();
    while (pressed.size() < Key.values().length) {
      pressed.add(nextPatch(ints));
    }
    return new Face(pixels, pressed);
  }

  /** The phone in one light: its ARGB pixels with every key up, and each key pressed. */
  static final class Face {
    final int[] pixels;
    private final List<MaskedImage> pressed;

    Face(int[] pixels, List<MaskedImage> pressed) {
      this.pixels = pixels;
      this.pressed = pressed;
    }

    MaskedImage pressed(Key key) {
      return pressed.get(key.ordinal());
    }
  }
}
