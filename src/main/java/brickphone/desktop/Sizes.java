package brickphone.desktop;

import brickphone.look.LcdStyle;
import brickphone.look.Proportions;
import java.awt.Dimension;
import java.awt.Rectangle;

/** How large a phone and its window are at each scale of the LCD, in device pixels. */
record Sizes(Proportions shape, LcdStyle style) {

  int phoneHeight(int scale) {
    return shape.heightForScale(style, scale);
  }

  /** The phone grows in whole scales, so that the LCD always fills its glass. */
  int scaleIn(Rectangle room) {
    int scale = 1;
    while (phoneHeight(scale + 1) <= room.height
        && shape.widthAt(phoneHeight(scale + 1)) <= room.width) {
      scale++;
    }
    return scale;
  }

  Dimension window(int scale, double unit) {
    return Layout.windowFor(shape.widthAt(phoneHeight(scale)), phoneHeight(scale), unit);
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
