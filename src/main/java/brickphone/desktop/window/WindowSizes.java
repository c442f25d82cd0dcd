package brickphone.desktop.window;

import brickphone.desktop.overlay.WindowLayout;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.phone.SkinGeometry;
import java.awt.Dimension;
import java.awt.Rectangle;

/** Works out the size of the phone and its window at each LCD scale, in device pixels. */
record WindowSizes(SkinGeometry geometry, LcdStyle style) {

  int phoneHeight(int scale) {
    return geometry.heightForScale(style, scale);
  }

  /** The phone grows in whole scales, so that the LCD always fills its glass. */
  int scaleIn(Rectangle room) {
    int scale = 1;
    while (phoneHeight(scale + 1) <= room.height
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

  /** Returns the largest scale whose window is within a limit, and 1 if none is. */
  int largestScaleWithin(Dimension limit, double unit) {
    int scale = 1;
    while (new Rectangle(limit).contains(new Rectangle(window(scale + 1, unit)))) {
      scale++;
    }
    return scale;
  }
}
