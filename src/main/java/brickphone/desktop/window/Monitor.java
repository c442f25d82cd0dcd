package brickphone.desktop.window;

import java.awt.Dimension;
import java.awt.GraphicsConfiguration;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.Toolkit;

/**
 * A screen as the window sees it.
 *
 * @param usable what the desktop's panels leave, in AWT's own units
 * @param density device pixels to one of those units
 */
record Monitor(Rectangle usable, double density) {
  /**
   * X11 tells the size of a title bar only once the window is up, so this allows for a tall one.
   */
  static final Dimension BORDERS = new Dimension(8, 38);

  private static final int ORDINARY_HEIGHT = 1000;

  static Monitor of(GraphicsConfiguration screen) {
    Rectangle usable = screen.getBounds();
    Insets panels = Toolkit.getDefaultToolkit().getScreenInsets(screen);
    usable.translate(panels.left, panels.top);
    usable.width -= panels.left + panels.right;
    usable.height -= panels.top + panels.bottom;
    return new Monitor(usable, screen.getDefaultTransform().getScaleX());
  }

  /**
   * Returns device pixels to a point. The controls grow on a fine screen that nobody has scaled.
   */
  double unit() {
    return density * Math.max(1, Math.floor(2.0 * usable.height / ORDINARY_HEIGHT) / 2);
  }

  /** Returns the inside of the largest window, in device pixels. */
  Dimension room() {
    return toPixels(new Dimension(usable.width - BORDERS.width, usable.height - BORDERS.height));
  }

  Dimension toPixels(Dimension size) {
    return new Dimension(
        (int) Math.ceil(size.width * density), (int) Math.ceil(size.height * density));
  }

  Dimension fromPixels(Dimension size) {
    return new Dimension(
        (int) Math.ceil(size.width / density), (int) Math.ceil(size.height / density));
  }
}
