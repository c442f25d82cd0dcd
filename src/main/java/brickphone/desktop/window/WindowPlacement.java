package brickphone.desktop.window;

import java.awt.Dimension;
import java.awt.GraphicsConfiguration;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where a person last put the window, and how large they made it, in AWT's own units. The settings
 * are {@code window.place = X Y} and {@code window.size = WIDTH HEIGHT SKIN}.
 */
record WindowPlacement(@Nullable Point place, @Nullable Dimension size, String skin) {
  static final String PLACE = "window.place";
  static final String SIZE = "window.size";

  /** So much of the title bar must be on a screen, or nobody could take hold of it. */
  private static final int GRIP = 60;

  /** Reads the settings. One that makes no sense counts as absent. */
  static WindowPlacement of(Map<String, String> settings) {
    List<String> size = words(settings.getOrDefault(SIZE, ""));
    Point extent = pair(size);
    return new WindowPlacement(
        pair(words(settings.getOrDefault(PLACE, ""))),
        extent == null || extent.x <= 0 || extent.y <= 0 ? null : new Dimension(extent.x, extent.y),
        size.size() > 2 ? String.join(" ", size.subList(2, size.size())) : "");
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

  private static List<String> words(String value) {
    List<String> words = new ArrayList<>(List.of(value.replace(',', ' ').split(" ", -1)));
    words.removeAll(List.of(""));
    return words;
  }

  private static @Nullable Point pair(List<String> words) {
    try {
      return words.size() < 2
          ? null
          : new Point(Integer.parseInt(words.get(0)), Integer.parseInt(words.get(1)));
    } catch (NumberFormatException e) {
      return null;
    }
  }
}
