package brickphone.web.layout;

import brickphone.render.lcd.Rect;
import brickphone.render.phone.MaskedImage;
import java.util.ArrayList;
import java.util.List;

/** The polygon round a key or the glass. */
public final class Outline {
  /** The x and the y of each corner in turn. */
  private final double[] points;

  Outline(double... points) {
    this.points = points;
  }

  /** Returns this outline, which is in a skin's units, as a panel shows it. */
  Outline on(Panel panel) {
    double[] moved = new double[points.length];
    for (int i = 0; i < points.length; i += 2) {
      moved[i] = panel.place().x() + (points[i] - panel.part().x()) * panel.zoom();
      moved[i + 1] = panel.place().y() + (points[i + 1] - panel.part().y()) * panel.zoom();
    }
    return new Outline(moved);
  }

  public Box bounds() {
    Box bounds = new Box(points[0], points[1], 0, 0);
    for (int i = 2; i < points.length; i += 2) {
      bounds = bounds.union(new Box(points[i], points[i + 1], 0, 0));
    }
    return bounds;
  }

  /** Returns how far a point is from the edge, or 0 if it is inside. */
  public double distanceTo(double x, double y) {
    boolean inside = false;
    double nearest = Double.MAX_VALUE;
    for (int to = 0, from = points.length - 2; to < points.length; from = to, to += 2) {
      double sideX = points[to] - points[from];
      double sideY = points[to + 1] - points[from + 1];
      double dx = x - points[from];
      double dy = y - points[from + 1];
      inside ^= (points[from + 1] > y) != (points[to + 1] > y) && dx < sideX * dy / sideY;
      double along = (dx * sideX + dy * sideY) / (sideX * sideX + sideY * sideY);
      double share = Math.max(0, Math.min(1, along));
      double across = dx - share * sideX;
      double down = dy - share * sideY;
      nearest = Math.min(nearest, across * across + down * down);
    }
    return inside ? 0 : Math.sqrt(nearest);
  }

  /** Returns the shape as pixels, with a smooth edge, as far as it lies within a picture. */
  MaskedImage mask(Rect picture) {
    Box box = bounds();
    Rect area =
        new Rect((int) box.x(), (int) box.y(), (int) box.width() + 2, (int) box.height() + 2)
            .intersection(picture);
    int[] pixels = new int[area.width() * area.height()];
    for (int i = 0; i < pixels.length; i++) {
      int x = area.x() + i % area.width();
      int y = area.y() + i / area.width();
      pixels[i] = (int) (255 * Math.max(0, 1 - 2 * distanceTo(x + 0.5, y + 0.5))) << 24;
    }
    return new MaskedImage(area, pixels);
  }

  /** Returns the CSS clip path for an element that covers the {@link #bounds}. */
  public String clipPath() {
    Box bounds = bounds();
    List<String> corners = new ArrayList<>();
    for (int i = 0; i < points.length; i += 2) {
      corners.add(
          percent((points[i] - bounds.x()) / bounds.width())
              + " "
              + percent((points[i + 1] - bounds.y()) / bounds.height()));
    }
    return "polygon(" + String.join(",", corners) + ")";
  }

  private static String percent(double share) {
    return Math.round(share * 10_000) / 100.0 + "%";
  }
}
