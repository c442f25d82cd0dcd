package brickphone.capture;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;

/** Finds changes so far apart that separate images take fewer bytes than one round them all. */
final class Spots {
  /** A picture with more separate changes than this is left in one piece. */
  private static final int MOST = 48;

  /** An image takes about so many bytes, plus some for the square root of its area. */
  private static final double BYTES_AN_IMAGE = 16;

  private static final double BYTES_A_SIDE = 1.3;

  private Spots() {}

  /** Returns at most so many rectangles, which cover every change within the bounds. */
  static List<Rectangle> of(Difference difference, Rectangle bounds, long most) {
    List<Rectangle> spots = new ArrayList<>();
    for (int y = bounds.y; y < bounds.y + bounds.height; y++) {
      int row = y * difference.width();
      int end = row + bounds.x + bounds.width;
      for (int at = difference.nextChange(row + bounds.x, end); at < end; ) {
        int same = difference.nextSame(at, end);
        add(spots, new Rectangle(at - row, y, same - at, 1));
        if (spots.size() > MOST) {
          return List.of(bounds);
        }
        at = difference.nextChange(same, end);
      }
    }
    while (spots.size() > 1 && joinCheapestPair(spots, spots.size() > most)) {}
    return spots;
  }

  private static void add(List<Rectangle> spots, Rectangle change) {
    Rectangle surroundings = new Rectangle(change);
    surroundings.grow(2, 2);
    for (Rectangle spot : spots) {
      if (spot.intersects(surroundings)) {
        spot.add(change);
        return;
      }
    }
    spots.add(change);
  }

  private static boolean joinCheapestPair(List<Rectangle> spots, boolean must) {
    double least = must ? Double.MAX_VALUE : 0;
    int keep = -1;
    int drop = -1;
    for (int i = 0; i < spots.size(); i++) {
      for (int j = i + 1; j < spots.size(); j++) {
        Rectangle a = spots.get(i);
        Rectangle b = spots.get(j);
        double extra = bytes(a.union(b)) - bytes(a) - bytes(b);
        if (extra < least) {
          least = extra;
          keep = i;
          drop = j;
        }
      }
    }
    if (keep >= 0) {
      spots.get(keep).add(spots.remove(drop));
    }
    return keep >= 0;
  }

  private static double bytes(Rectangle image) {
    return BYTES_AN_IMAGE + BYTES_A_SIDE * Math.sqrt((double) image.width * image.height);
  }
}
