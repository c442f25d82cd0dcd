package brickphone.desktop;

import brickphone.look.LcdStyle;
import brickphone.look.Proportions;
import java.awt.Dimension;
import java.awt.Rectangle;

/** How large a phone and its window are at each scale of the LCD, in device pixels. */
record Sizes(Proportions shape, LcdStyle style) {
  /** Room that is this little more than a scale needs is left empty, so the LCD fills its glass. */
  private static final double SLACK = 1.05;

  int phoneHeight(int scale) {
    return shape.heightForScale(style, scale);
  }

  int phoneHeightIn(Rectangle room) {
    int height = shape.heightToFit(room.width, room.height);
    int exact = phoneHeight(shape.largestScale(style, height));
    return height <= exact * SLACK ? exact : height;
  }

  int scaleIn(Rectangle room) {
    return shape.largestScale(style, phoneHeightIn(room));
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
