package brickphone.desktop.overlay;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;

/**
 * Where things go in a window. The phone is placed in device pixels, so that it stays crisp, and
 * the controls round it in points.
 *
 * @param width in device pixels, as is the height
 * @param unit device pixels to a point
 */
public record WindowLayout(int width, int height, double unit, boolean fullScreen) {
  /** Not in {@link Theme}, whose fonts the first frame must not wait for. */
  public static final Color BACKGROUND = new Color(0x1B1D22);

  /** In points: the least that holds the controls. */
  static final int LEAST_WIDTH = 260;

  static final int LEAST_HEIGHT = 380;

  private static final int TOOLBAR = 58;
  private static final int STATUS = 38;
  private static final int LEFT = 14;
  private static final int ABOVE = 6;

  /** Returns the smallest window, in device pixels, with room for a phone of some size. */
  public static Dimension windowFor(int phoneWidth, int phoneHeight, double unit) {
    Rectangle phoneArea = new WindowLayout(0, 0, unit, false).phoneArea();
    return new Dimension(
        Math.max(phoneWidth - phoneArea.width, (int) (LEAST_WIDTH * unit)),
        Math.max(phoneHeight - phoneArea.height, (int) (LEAST_HEIGHT * unit)));
  }

  /** Returns the room for the phone, in device pixels. */
  public Rectangle phoneArea() {
    int left = pixels(fullScreen ? TOOLBAR : LEFT);
    return new Rectangle(
        left,
        pixels(ABOVE),
        width - left - pixels(TOOLBAR),
        height - pixels(ABOVE) - pixels(STATUS));
  }

  /** Returns the whole window, in points. */
  Rectangle all() {
    return new Rectangle((int) Math.ceil(width / unit), (int) Math.ceil(height / unit));
  }

  /** Returns the column of the controls, in points. */
  Rectangle toolbar() {
    return new Rectangle(all().width - TOOLBAR, 0, TOOLBAR, all().height - STATUS);
  }

  /** Returns the status line, in points. */
  Rectangle status() {
    return new Rectangle(0, all().height - STATUS, all().width, STATUS);
  }

  Point toPoints(Point pixel) {
    return new Point((int) Math.floor(pixel.x / unit), (int) Math.floor(pixel.y / unit));
  }

  /** Returns the device pixels that an area in points may touch. */
  Rectangle toPixels(Rectangle points) {
    return new Rectangle(
        pixels(points.x) - 1,
        pixels(points.y) - 1,
        pixels(points.width) + 3,
        pixels(points.height) + 3);
  }

  int pixels(int points) {
    return (int) Math.round(points * unit);
  }
}
