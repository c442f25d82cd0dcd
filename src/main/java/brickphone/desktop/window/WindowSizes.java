package brickphone.desktop.window;

import brickphone.desktop.overlay.WindowLayout;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.phone.SkinGeometry;
import java.awt.Dimension;
import java.awt.Rectangle;

/** Works out the size of the phone and its window at each LCD scale, in device pixels. */
record WindowSizes(SkinGeometry geometry, LcdStyle style) {
  /** A phone that is taller than this at scale 2 would drop to scale 1 on a small laptop. */
  private static final int TALL = 640;

  int phoneHeight(int scale) {
    return geometry.heightForScale(style, scale);
  }

  /** Scale 1 is so small that a tall phone rather gives up a little of its ends. */
  private int leastHeight(int scale) {
    int height = phoneHeight(scale);
    return scale == 2 && height > TALL ? height - height / 10 : height;
  }

  /** The phone grows in whole scales, so that the LCD always fills its glass. */
  int scaleIn(Rectangle room) {
    int scale = 1;
    while (leastHeight(scale + 1) <= room.height
        && geometry.widthAt(phoneHeight(scale + 1)) <= room.width) {
      scale++;
    }
    return scale;
  }

  /** Returns the largest scale at which the LCD alone fits a room, with its rim. */
  int screenScaleIn(Rectangle room) {
    int rims = 2 * style.scaleWithin(room.width, room.height);
    return style.scaleWithin(room.width - rims, room.height - rims);
  }

  Dimension window(int scale, double unit) {
    return WindowLayout.windowFor(geometry.widthAt(phoneHeight(scale)), phoneHeight(scale), unit);
  }

  /** Returns the largest scale that a window of some size has room for, and 1 if none is. */
  int largestScaleWithin(Dimension limit, double unit) {
    return scaleIn(new WindowLayout(limit.width, limit.height, unit, false).phoneArea());
  }
}
