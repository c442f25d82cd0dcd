package brickphone.web.layout;

import brickphone.render.lcd.Rect;
import brickphone.render.phone.Handset;
import brickphone.render.phone.SkinImage;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * A skin in its cover, for a capture's painter. Only the page can draw an SVG file, and only a
 * worker has the time to paint. So the page draws the {@link #drawings}, and the worker is given
 * their pixels.
 *
 * @param pixels the ARGB of each drawing in turn
 */
@SuppressWarnings("ArrayRecordComponent")
public record DrawnSkin(WebSkin skin, String cover, int[] pixels)
    implements IntFunction<SkinImage> {
  public Handset handset() {
    return new Handset(skin.geometry(), this);
  }

  /** Returns the SVG file of the unlit phone, and that of the lit one if the skin has a light. */
  public List<String> drawings(int height) {
    return Stream.of(false, true)
        .map(lit -> skin.picture(whole(height), cover, lit))
        .distinct()
        .toList();
  }

  @Override
  public SkinImage apply(int height) {
    Panel whole = whole(height);
    Rect size = whole.place();
    int area = size.width() * height;
    return SkinImage.of(
        size,
        skin.geometry().lcdAt(height),
        Arrays.copyOf(pixels, area),
        pixels.length > area ? Arrays.copyOfRange(pixels, area, pixels.length) : null,
        skin.glass().on(whole).mask(size),
        skin.keys().stream().map(key -> key.on(whole).mask(size)).toList());
  }

  private Panel whole(int height) {
    return new Panel(skin.page(), new Rect(0, 0, skin.geometry().widthAt(height), height));
  }
}
