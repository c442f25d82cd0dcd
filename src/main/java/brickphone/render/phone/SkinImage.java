package brickphone.render.phone;

import brickphone.api.Key;
import brickphone.render.lcd.Rect;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A skin drawn at one size in device pixels, with one cover: all that a {@link PhonePainter} needs.
 * Immutable.
 */
public record SkinImage(Rect size, Rect lcd, MaskedImage glass, Face unlit, Face lit) {
  /** The phone in one light: its ARGB pixels with every key up, and each key pressed. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Face(int[] pixels, List<MaskedImage> pressed) {
    private static Face of(int[] pixels, Rect size, List<MaskedImage> keys) {
      return new Face(
          pixels, keys.stream().map(key -> KeyEffects.pressed(pixels, size, key)).toList());
    }

    private Face cropped(Rect size, Rect area) {
      return new Face(
          new MaskedImage(size, pixels).cropped(area).pixels(),
          pressed.stream().map(key -> key.cropped(area)).toList());
    }

    MaskedImage pressed(Key key) {
      return pressed.get(key.ordinal());
    }
  }

  /**
   * Takes the ARGB pixels that JSVG or a browser has drawn, and works out the pressed keys.
   *
   * @param lit is null if the skin has no backlight of its own
   * @param keys their shapes, in the order of {@link Key}
   */
  public static SkinImage of(
      Rect size,
      Rect lcd,
      int[] unlit,
      int @Nullable [] lit,
      MaskedImage glass,
      List<MaskedImage> keys) {
    int[] shining = lit == null ? KeyEffects.lit(unlit, size, keys) : lit;
    return new SkinImage(
        size, lcd, glass, Face.of(unlit, size, keys), Face.of(shining, size, keys));
  }

  public int width() {
    return size.width();
  }

  public int height() {
    return size.height();
  }

  public Rect bounds(Key key) {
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

  public Face face(boolean withLight) {
    return withLight ? lit : unlit;
  }

  /**
   * Returns a blurred copy at another height, with the LCD where a sharp one would have it. Its
   * keys are always lit, which halves the work.
   */
  public SkinImage stretched(SkinGeometry geometry, int height) {
    if (height == size.height()) {
      return this;
    }
    Rect to = new Rect(0, 0, geometry.widthAt(height), height);
    List<MaskedImage> pressed = new ArrayList<>();
    for (MaskedImage key : lit.pressed) {
      pressed.add(Stretch.of(key, size, to));
    }
    Face face = new Face(Stretch.of(new MaskedImage(size, lit.pixels), size, to).pixels(), pressed);
    return new SkinImage(to, geometry.lcdAt(height), Stretch.of(glass, size, to), face, face);
  }

  /** Returns a part of the phone. A key that lies outside it has empty bounds. */
  public SkinImage cropped(Rect area) {
    return new SkinImage(
        new Rect(0, 0, area.width(), area.height()),
        lcd.moved(-area.x(), -area.y()),
        glass.cropped(area),
        unlit.cropped(size, area),
        lit.cropped(size, area));
  }

  public List<int[]> toInts() {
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

  public static SkinImage fromInts(Iterator<int[]> ints) {
    return new SkinImage(
        nextRect(ints), nextRect(ints), nextPatch(ints), nextFace(ints), nextFace(ints));
  }

  private static void add(List<int[]> ints, MaskedImage patch) {
    ints.add(intsOf(patch.bounds()));
    ints.add(patch.pixels());
  }

  private static int[] intsOf(Rect area) {
    return new int[] {area.x(), area.y(), area.width(), area.height()};
  }

  private static Rect nextRect(Iterator<int[]> ints) {
    int[] area = ints.next();
    return new Rect(area[0], area[1], area[2], area[3]);
  }

  private static MaskedImage nextPatch(Iterator<int[]> ints) {
    return new MaskedImage(nextRect(ints), ints.next());
  }

  private static Face nextFace(Iterator<int[]> ints) {
    int[] pixels = ints.next();
    List<MaskedImage> pressed = new ArrayList<>();
    while (pressed.size() < Key.values().length) {
      pressed.add(nextPatch(ints));
    }
    return new Face(pixels, pressed);
  }
}
