package brickphone.render.phone;

import brickphone.render.lcd.Argb;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.lcd.Rect;
import java.util.List;

/** Makes pressed and lit keys out of a picture, so that a skin need not draw them. */
final class KeyEffects {
  private static final int BLACK = 0;
  private static final int WHITE = 0xFFFFFF;
  private static final int DARK_TONE = 115;

  /** A key sinks by this share of the phone's height. */
  private static final double TRAVEL = 1 / 340.0;

  private KeyEffects() {}

  /** Returns a key whose face has sunk within its outline, into the shadow of its upper edge. */
  static MaskedImage pressed(int[] picture, Rect size, MaskedImage key) {
    Rect bounds = key.bounds();
    int travel = (int) Math.max(1, Math.round(size.height() * TRAVEL));
    // A dark key would hide a shadow, so it brightens instead.
    int tint = isDark(picture, size, key) ? WHITE : BLACK;
    int[] pixels = new int[bounds.width() * bounds.height()];
    for (int y = bounds.y(), i = 0; y < bounds.bottom(); y++) {
      for (int x = bounds.x(); x < bounds.right(); x++, i++) {
        int face = Argb.mix(picture[Math.max(0, y - travel) * size.width() + x], tint, 52);
        int light = 0;
        for (int above = 1; above <= 3 * travel; above++) {
          light += key.alphaAt(x, y - travel - above);
        }
        face = Argb.mix(face, BLACK, (255 - light / (3 * travel)) * 2 / 5);
        int gap = Argb.mix(picture[y * size.width() + x], BLACK, 215);
        pixels[i] = key.alphaAt(x, y) << 24 | Argb.mix(gap, face, key.alphaAt(x, y - travel));
      }
    }
    return new MaskedImage(bounds, pixels);
  }

  /** Returns a copy of the picture in which the light shines through the keys. */
  static int[] lit(int[] picture, Rect size, List<MaskedImage> keys) {
    int[] lit = picture.clone();
    for (MaskedImage key : keys) {
      key.tint(lit, size.width(), size, LcdStyle.Palette.CLASSIC.lit, 72);
    }
    return lit;
  }

  private static boolean isDark(int[] picture, Rect size, MaskedImage key) {
    Rect bounds = key.bounds();
    long aboveDark = 0;
    for (int y = bounds.y(); y < bounds.bottom(); y++) {
      for (int x = bounds.x(); x < bounds.right(); x++) {
        aboveDark +=
            (long) key.alphaAt(x, y) * (Argb.tone(picture[y * size.width() + x]) - DARK_TONE);
      }
    }
    return aboveDark < 0;
  }
}
