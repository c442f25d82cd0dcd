package brickphone.capture.style;

import brickphone.core.Scene;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.phone.Handset;
import brickphone.render.phone.SkinImage;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Says what a capture looks like, in the jar and in the page. It never depends on the window.
 *
 * @param phone the phone round the screen, or null for the screen alone
 */
public record CaptureStyle(LcdStyle style, int scale, @Nullable Handset phone, Framing framing) {
  public static final int DEFAULT_SCALE = 4;

  /** What the phone lies on by default, except in a PNG. */
  private static final int PALE_GREY = 0xFFF2F3F5;

  public CaptureStyle withScale(int other) {
    return new CaptureStyle(style, other, phone, framing);
  }

  public CaptureStyle withFraming(Framing other) {
    return new CaptureStyle(style, scale, phone, other);
  }

  /** Returns this style at another scale, with the slim margin of that scale. */
  public CaptureStyle withSlimMarginAt(int other) {
    Framing slim = new Framing(Framing.slimMargin(other), framing.shape(), framing.background());
    return new CaptureStyle(style, other, phone, slim);
  }

  /**
   * Returns this style, with a slim margin, at the largest scale that fits a size, or else at 1.
   */
  public CaptureStyle largestWithin(int width, int height) {
    for (int fits = 1; ; fits++) {
      Framing.Layout next = withSlimMarginAt(fits + 1).layout();
      if (next.width() > width || next.height() > height) {
        return withSlimMarginAt(fits);
      }
    }
  }

  /** Measures the file without drawing it, and refuses one that is too large. */
  public Framing.Layout layout() {
    if (phone == null) {
      return framing.around(style.width(scale), style.height(scale));
    }
    int height = phoneHeight(phone);
    return framing.around(phone.geometry().widthAt(height), height);
  }

  /** Draws the skin, which is slow. */
  public SkinImage draw(Handset handset) {
    return handset.drawer().apply(phoneHeight(handset));
  }

  /** No skin is drawn smaller than it is for the LCD look at scale 1. */
  private int phoneHeight(Handset handset) {
    return Math.max(
        handset.geometry().heightForScale(style, scale),
        handset.geometry().heightForScale(LcdStyle.LCD, 1));
  }

  /** Returns the ARGB round the picture in a GIF or a video, while the light is on. */
  public int background() {
    Integer chosen = framing.background();
    int usual = phone == null ? 0xFF000000 | style.background(true) : PALE_GREY;
    return chosen == null ? usual : chosen;
  }

  public IndexedRenderer renderer() {
    return phone == null
        ? new ScreenRenderer(style, scale, framing)
        : new PhoneRenderer(draw(phone), this);
  }

  /** Leaves out of a scene what the picture does not show, so that it takes no frame. */
  public Scene visible(Scene scene) {
    if (phone != null) {
      return scene;
    }
    boolean lit = style.background(scene.lit()) == style.background(true);
    return new Scene(scene.frame(), Set.of(), lit);
  }
}
