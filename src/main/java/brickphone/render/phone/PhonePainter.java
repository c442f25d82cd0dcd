package brickphone.render.phone;

import brickphone.api.Key;
import brickphone.core.Scene;
import brickphone.render.lcd.LcdPainter;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.lcd.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Paints the whole phone, or its screen with a slim rim, for the window and for files alike. It
 * keeps one picture, and touches only what has changed. One thread at a time may use it.
 *
 * <pre>{@code
 * PhonePainter phone = PhonePainter.of(skinImage, LcdStyle.LCD, 0);
 * List<Rect> changed = phone.paint(nanos, scene); // Again, later, until phone.settled().
 * show(phone.pixels(), changed);
 * }</pre>
 */
public final class PhonePainter {
  private final @Nullable SkinImage skin;
  private final Rect size;
  private final LcdStyle style;
  private final int scale;
  private final LcdPainter lcd;
  private final Rect screen;
  private final int[] pixels;
  private @Nullable Scene shown;

  private PhonePainter(@Nullable SkinImage skin, Rect size, Rect glass, LcdStyle style, int scale) {
    this.skin = skin;
    this.size = size;
    this.style = style;
    this.scale = scale;
    lcd = new LcdPainter(style, scale);
    screen =
        new Rect(
            glass.x() + (glass.width() - lcd.width()) / 2,
            glass.y() + (glass.height() - lcd.height()) / 2,
            lcd.width(),
            lcd.height());
    pixels = new int[size.width() * size.height()];
  }

  /**
   * Returns a painter whose LCD has this scale, or the largest that fits if it is 0 or too large.
   */
  public static PhonePainter of(SkinImage skin, LcdStyle style, int scale) {
    int largest = style.scaleWithin(skin.lcd().width(), skin.lcd().height());
    return new PhonePainter(
        skin, skin.size(), skin.lcd(), style, scale <= 0 ? largest : Math.min(scale, largest));
  }

  /** Returns a painter of the LCD, with a rim of blank glass as wide as one of its pixels. */
  public static PhonePainter screenAlone(LcdStyle style, int scale) {
    Rect size = new Rect(0, 0, style.width(scale) + 2 * scale, style.height(scale) + 2 * scale);
    return new PhonePainter(null, size, size, style, scale);
  }

  /**
   * Paints the phone as it is at an instant, from which on it shows this scene.
   *
   * @return the areas that have changed, which may overlap
   */
  public List<Rect> paint(long nanos, Scene scene) {
    List<Rect> changed = new ArrayList<>();
    Rect drawn = lcd.paint(nanos, scene);
    if (shown == null || glows(shown) != glows(scene)) {
      changed.add(size);
    } else if (skin != null) {
      for (Key key : Key.values()) {
        if (shown.keysDown().contains(key) != scene.keysDown().contains(key)
            && !skin.bounds(key).isEmpty()) {
          changed.add(skin.bounds(key));
        }
      }
    }
    shown = scene;
    for (Rect area : changed) {
      paintBody(area, scene);
      paintScreen(area);
    }
    if (!drawn.isEmpty()) {
      Rect area = drawn.moved(screen.x(), screen.y());
      if (changed.isEmpty() || changed.get(0).height() < size.height()) {
        paintScreen(area);
        changed.add(area);
      }
    }
    return changed;
  }

  private boolean glows(Scene scene) {
    return scene.lit() && style.glow();
  }

  private void paintBody(Rect area, Scene scene) {
    if (skin == null) {
      Arrays.fill(pixels, 0xFF000000 | style.background(scene.lit()));
      return;
    }
    SkinImage.Face face = skin.face(glows(scene));
    for (int y = area.y(); y < area.bottom(); y++) {
      int start = y * size.width() + area.x();
      System.arraycopy(face.pixels(), start, pixels, start, area.width());
    }
    skin.glass().tint(pixels, size.width(), area, style.background(scene.lit()), 255);
    for (Key key : Key.values()) {
      if (scene.keysDown().contains(key)) {
        face.pressed(key).draw(pixels, size.width(), area);
      }
    }
  }

  private void paintScreen(Rect area) {
    Rect part = area.intersection(screen);
    if (!part.isEmpty()) {
      Rect onLcd = part.moved(-screen.x(), -screen.y());
      lcd.copyTo(pixels, screen.y() * size.width() + screen.x(), size.width(), onLcd);
    }
  }

  /** Returns whether all fading has ended, so that only a new scene can change the picture. */
  public boolean settled() {
    return lcd.settled();
  }

  /** Returns null for the screen alone. */
  public @Nullable SkinImage skin() {
    return skin;
  }

  public Rect size() {
    return size;
  }

  /** Returns the painter's own ARGB, row by row, and transparent round the phone. */
  public int[] pixels() {
    return pixels;
  }

  /** Returns where the LCD's 84×48 pixels are. */
  public Rect screen() {
    return screen;
  }

  public int scale() {
    return scale;
  }
}
