package brickphone.apps.shooter;

import brickphone.api.Screen;
import brickphone.api.Sprite;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Frames of one size. Collisions use the silhouette that they share, so it is part of the rules.
 */
final class Art {
  private final List<Sprite> frames;
  private final int[] starts;
  private final int[] ends;

  private Art(List<Sprite> frames) {
    this.frames = frames;
    starts = new int[height()];
    ends = new int[height()];
    Arrays.fill(starts, width());
    for (Sprite frame : frames) {
      for (int y = 0; y < height(); y++) {
        for (int x = 0; x < width(); x++) {
          if (frame.isDark(x, y)) {
            starts[y] = Math.min(starts[y], x);
            ends[y] = Math.max(ends[y], x + 1);
          }
        }
      }
    }
  }

  /** Reads frames that stand side by side, with a space between them. */
  static Art of(String sheet) {
    Sprite whole = Sprite.of(sheet.replace(' ', '.'));
    int width = sheet.contains(" ") ? sheet.indexOf(' ') : whole.width();
    List<Sprite> frames = new ArrayList<>();
    for (int x = 0; x < whole.width(); x += width + 1) {
      frames.add(whole.part(x, 0, width, whole.height()));
    }
    return new Art(frames);
  }

  int width() {
    return frames.get(0).width();
  }

  int height() {
    return frames.get(0).height();
  }

  int length() {
    return frames.size();
  }

  /** Returns a frame. The count wraps round. */
  Sprite frame(int count) {
    return frames.get(count % frames.size());
  }

  /** Returns whether the silhouette, with its top left corner at (x, y), reaches into a box. */
  boolean touches(int x, int y, Box box) {
    for (int row = Math.max(0, box.y() - y); row < Math.min(height(), box.bottom() - y); row++) {
      if (x + starts[row] < box.right() && x + ends[row] > box.x()) {
        return true;
      }
    }
    return false;
  }

  /** Draws a frame with a clear rim, so that it stands out from whatever is behind it. */
  void draw(Screen screen, int count, int x, int y) {
    for (int row = 0; row < starts.length; row++) {
      screen.clear(x + starts[row] - 1, y + row - 1, ends[row] - starts[row] + 2, 3);
    }
    screen.sprite(frame(count), x, y);
  }
}
