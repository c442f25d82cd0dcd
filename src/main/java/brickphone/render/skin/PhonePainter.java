package brickphone.render.skin;

import brickphone.api.Key;
import brickphone.core.Scene;
import brickphone.render.lcd.LcdPainter;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.lcd.Rect;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Paints the whole phone, for the window and for files alike. It keeps one image, and touches only
 * what has changed. One thread at a time may use it.
 *
 * <pre>{@code
 * PhonePainter phone = PhonePainter.of(skinImage, LcdStyle.LCD, 0);
 * List<Rectangle> changed = phone.paint(nanos, scene); // Again, later, until phone.settled().
 * graphics.drawImage(phone.image(), 0, 0, null);
 * }</pre>
 */
public final class PhonePainter {
  private final SkinImage skin;
  private final LcdStyle style;
  private final int scale;
  private final LcdPainter lcd;
  private final Rectangle screen;
  private final BufferedImage image;
  private final int[] pixels;
  private @Nullable Scene shown;

  private PhonePainter(SkinImage skin, LcdStyle style, int scale) {
    this.skin = skin;
    this.style = style;
    this.scale = scale;
    lcd = new LcdPainter(style, scale);
    Rectangle glass = skin.lcd();
    screen =
        new Rectangle(
            glass.x + (glass.width - lcd.width()) / 2,
            glass.y + (glass.height - lcd.height()) / 2,
            lcd.width(),
            lcd.height());
    image = new BufferedImage(skin.width(), skin.height(), BufferedImage.TYPE_INT_ARGB);
    pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
  }

  /**
   * Returns a painter whose LCD has this scale, or the largest that fits if it is 0 or too large.
   */
  public static PhonePainter of(SkinImage skin, LcdStyle style, int scale) {
    int largest = SkinGeometry.largestScale(style, skin.lcd());
    return new PhonePainter(skin, style, scale <= 0 ? largest : Math.min(scale, largest));
  }

  /** Returns a painter of a phone that is just large enough for an LCD of this scale. */
  public static PhonePainter around(Skin skin, Cover cover, LcdStyle style, int scale) {
    int height = skin.geometry().heightForScale(style, scale);
    return of(skin.rasterise(cover, height), style, scale);
  }

  /**
   * Paints the phone as it is at an instant, from which on it shows this scene.
   *
   * @return the areas that have changed, which may overlap
   */
  public List<Rectangle> paint(long nanos, Scene scene) {
    List<Rectangle> changed = new ArrayList<>();
    Rect drawn = lcd.paint(nanos, scene);
    if (shown == null || glows(shown) != glows(scene)) {
      changed.add(new Rectangle(skin.width(), skin.height()));
    } else {
      for (Key key : Key.values()) {
        if (shown.keysDown().contains(key) != scene.keysDown().contains(key)) {
          changed.add(skin.bounds(key));
        }
      }
    }
    shown = scene;
    for (Rectangle area : changed) {
      paintBody(area, scene);
      paintScreen(area);
    }
    if (!drawn.isEmpty()) {
      Rectangle area =
          new Rectangle(screen.x + drawn.x(), screen.y + drawn.y(), drawn.width(), drawn.height());
      if (changed.isEmpty() || !changed.get(0).contains(area)) {
        paintScreen(area);
        changed.add(area);
      }
    }
    return changed;
  }

  private boolean glows(Scene scene) {
    return scene.lit() && style.glow();
  }

  private void paintBody(Rectangle area, Scene scene) {
    SkinImage.Face face = skin.face(glows(scene));
    for (int y = area.y; y < area.y + area.height; y++) {
      int start = y * skin.width() + area.x;
      System.arraycopy(face.pixels, start, pixels, start, area.width);
    }
    skin.glass().tint(pixels, skin.width(), area, style.background(scene.lit()), 255);
    for (Key key : Key.values()) {
      if (scene.keysDown().contains(key)) {
        face.pressed(key).draw(pixels, skin.width(), area);
      }
    }
  }

  private void paintScreen(Rectangle area) {
    Rectangle part = area.intersection(screen);
    if (!part.isEmpty()) {
      Rect onLcd = new Rect(part.x - screen.x, part.y - screen.y, part.width, part.height);
      lcd.copyTo(pixels, screen.y * skin.width() + screen.x, skin.width(), onLcd);
    }
  }

  /** Returns whether all fading has ended, so that only a new scene can change the picture. */
  public boolean settled() {
    return lcd.settled();
  }

  /** Returns the painter's own image, of {@code TYPE_INT_ARGB} and transparent round the phone. */
  public BufferedImage image() {
    return image;
  }

  /** Returns the image's own pixels, row by row. Do not write to them. */
  public int[] pixels() {
    return pixels;
  }

  /** Returns where the LCD's 84×48 pixels are. */
  public Rectangle screen() {
    return new Rectangle(screen);
  }

  public int scale() {
    return scale;
  }
}
