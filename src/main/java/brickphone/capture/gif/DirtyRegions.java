package brickphone.capture.gif;

import brickphone.render.lcd.Rect;
import java.util.ArrayList;
import java.util.List;

/** Finds changes so far apart that separate images take fewer bytes than one round them all. */
final class DirtyRegions {
  /** A picture with more separate changes than this is left in one piece. */
  private static final int MOST = 48;

  /** An image takes about so many bytes, plus some for the square root of its area. */
  private static final double BYTES_AN_IMAGE = 16;

  private static final double BYTES_A_SIDE = 1.3;

  private DirtyRegions() {}

  /** Returns at most so many rectangles, which cover every change within the bounds. */
  static List<Rect> of(FrameDiff diff, Rect bounds, long most) {
    List<Rect> regions = new ArrayList<>();
    for (int y = bounds.y(); y < bounds.bottom(); y++) {
      int row = y * diff.width();
      int end = row + bounds.right();
      for (int at = diff.nextChange(row + bounds.x(), end); at < end; ) {
        int same = diff.nextSame(at, end);
        add(regions, new Rect(at - row, y, same - at, 1));
        if (regions.size() > MOST) {
          return List.of(bounds);
        }
        at = diff.nextChange(same, end);
      }
    }
    while (regions.size() > 1 && joinCheapestPair(regions, regions.size() > most)) {}
    return regions;
  }

  private static void add(List<Rect> regions, Rect change) {
    for (int i = 0; i < regions.size(); i++) {
      if (regions.get(i).isNear(change, 2)) {
        regions.set(i, regions.get(i).union(change));
        return;
      }
    }
    regions.add(change);
  }

  private static boolean joinCheapestPair(List<Rect> regions, boolean must) {
    double least = must ? Double.MAX_VALUE : 0;
    int keep = -1;
    int drop = -1;
    for (int i = 0; i < regions.size(); i++) {
      for (int j = i + 1; j < regions.size(); j++) {
        Rect a = regions.get(i);
        Rect b = regions.get(j);
        double extra = bytes(a.union(b)) - bytes(a) - bytes(b);
        if (extra < least) {
          least = extra;
          keep = i;
          drop = j;
        }
      }
    }
    if (keep >= 0) {
      regions.set(keep, regions.get(keep).union(regions.remove(drop)));
    }
    return keep >= 0;
  }

  private static double bytes(Rect image) {
    return BYTES_AN_IMAGE + BYTES_A_SIDE * Math.sqrt((double) image.width() * image.height());
  }
}
