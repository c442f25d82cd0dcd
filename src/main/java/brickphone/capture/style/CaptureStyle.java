package brickphone.capture.style;

import brickphone.core.Scene;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.lcd.Rect;
import brickphone.render.phone.Handset;
import brickphone.render.phone.SkinImage;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Says what a capture looks like, in the jar and in the page. It never depends on the window.
 *
 * @param phone the phone round the screen, or null for the screen alone
 * @param closeUp whether the picture has only the part of the phone that is round the screen
 */
public record CaptureStyle(
    LcdStyle style,
    int scale,
    @Nullable Handset phone,
    boolean closeUp,
    Caption caption,
    Framing framing) {
  public static final int DEFAULT_SCALE = 4;

  /** What the phone lies on by default, except in a PNG. */
  private static final int PALE_GREY = 0xFFF2F3F5;

  /** The whole phone or the screen, with no caption. */
  public CaptureStyle(LcdStyle style, int scale, @Nullable Handset phone, Framing framing) {
    this(style, scale, phone, /* closeUp= */ false, Caption.NONE, framing);
  }

  public CaptureStyle withScale(int other) {
    return new CaptureStyle(style, other, phone, closeUp, caption, framing);
  }

  public CaptureStyle withCaption(Caption other) {
    return new CaptureStyle(style, scale, phone, closeUp, other, framing);
  }

  public CaptureStyle withFraming(Framing other) {
    return new CaptureStyle(style, scale, phone, closeUp, caption, other);
  }

  /** Returns this style at another scale, with the slim margin of that scale. */
  public CaptureStyle withSlimMarginAt(int other) {
    return withScale(other)
        .withFraming(new Framing(slimMargin(other), framing.shape(), framing.background()));
  }

  /** Just keeps the picture off an edge. A close-up runs off its edges, as a photograph does. */
  private int slimMargin(int atScale) {
    return closeUp ? 0 : 2 * atScale;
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
    Rect picture =
        phone == null ? new Rect(0, 0, style.width(scale), style.height(scale)) : shownPart(phone);
    if (caption.text().isEmpty()) {
      return framing.around(picture.width(), picture.height());
    }
    Caption.Band band = caption.band(picture.width(), style, scale);
    int bandTop = picture.height() + slimMargin(scale);
    Framing.Layout file = framing.around(band.bounds().width(), bandTop + band.bounds().height());
    Rect both = file.picture();
    int left = both.x() + (both.width() - picture.width()) / 2;
    return new Framing.Layout(
        file.width(),
        file.height(),
        new Rect(left, both.y(), picture.width(), picture.height()),
        band.moved(both.x(), both.y() + bandTop));
  }

  /** Draws as much of the skin as the picture shows, which is slow. */
  public SkinImage draw(Handset handset) {
    SkinImage whole = handset.drawer().apply(phoneHeight(handset));
    return closeUp ? whole.cropped(shownPart(handset)) : whole;
  }

  private Rect shownPart(Handset handset) {
    int height = phoneHeight(handset);
    return closeUp
        ? handset.geometry().closeUpAt(height, style.width(scale), style.height(scale))
        : new Rect(0, 0, handset.geometry().widthAt(height), height);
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
    return phone == null ? new ScreenRenderer(this) : new PhoneRenderer(draw(phone), this);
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
