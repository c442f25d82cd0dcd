package brickphone.desktop.window;

import java.awt.Dimension;
import java.awt.GraphicsConfiguration;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where a person last put the window, and how large they made it, in AWT's own units. The settings
 * are {@code window.place = X Y} and {@code window.size = WIDTH HEIGHT SKIN}.
 */
record WindowPlacement(@Nullable Point place, @Nullable Dimension size, String skin) {
  static final String PLACE = "window.place";
  static final String SIZE = "window.size";

  private static final Pattern PAIR =
      Pattern.compile("(-?\\d{1,9})[ ,]+(-?\\d{1,9})(?:[ ,]+|$)(.*)");

  /** So much of the title bar must be on a screen, or nobody could take hold of it. */
  private static final int GRIP = 60;

  /** Reads the settings. One that makes no sense counts as absent. */
  static WindowPlacement of(Map<String, String> settings) {
    Matcher place = PAIR.matcher(settings.getOrDefault(PLACE, ""));
    Matcher size = PAIR.matcher(settings.getOrDefault(SIZE, ""));
    boolean sized = size.matches() && number(size, 1) > 0 && number(size, 2) > 0;
    return new WindowPlacement(
        place.matches() ? new Point(number(place, 1), number(place, 2)) : null,
        sized ? new Dimension(number(size, 1), number(size, 2)) : null,
        sized ? size.group(3) : "");
  }

  private static int number(Matcher pair, int group) {
    return Integer.parseInt(pair.group(group));
  }

  /** Returns the screen that holds the place, if any does. */
  @Nullable GraphicsConfiguration screen() {
    for (GraphicsDevice device :
        GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices()) {
      Rectangle bounds = device.getDefaultConfiguration().getBounds();
      if (place != null && bounds.contains((double) place.x + GRIP, place.y + GRIP / 4.0)) {
        return device.getDefaultConfiguration();
      }
    }
    return null;
  }

  /** Returns the nearest place at which all of a window is in an area, or else its top left. */
  static Point within(Rectangle area, Point place, Dimension size) {
    return new Point(
        Math.max(area.x, Math.min(place.x, area.x + area.width - size.width)),
        Math.max(area.y, Math.min(place.y, area.y + area.height - size.height)));
  }
}
