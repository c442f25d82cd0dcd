package brickphone.desktop.window;

import brickphone.desktop.overlay.Overlay;
import brickphone.desktop.overlay.WindowLayout;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The window's off-screen image. Only its damaged parts are painted and shown again. */
final class BackBuffer implements Consumer<Rectangle> {
  private final List<Rectangle> damaged = new ArrayList<>();
  private @Nullable BufferedImage buffer;

  /** Marks an area as damaged. */
  @Override
  public void accept(Rectangle area) {
    if (area.isEmpty()) {
      return;
    }
    Rectangle merged = new Rectangle(area);
    for (Iterator<Rectangle> others = damaged.iterator(); others.hasNext(); ) {
      Rectangle other = others.next();
      if (other.intersects(area)) {
        merged.add(other);
        others.remove();
      }
    }
    damaged.add(merged);
  }

  boolean isDamaged() {
    return !damaged.isEmpty();
  }

  /** Returns an image of the window's size, which is kept for as long as that stays the same. */
  BufferedImage reserve(WindowLayout layout) {
    int width = Math.max(1, layout.width());
    int height = Math.max(1, layout.height());
    if (buffer == null || buffer.getWidth() != width || buffer.getHeight() != height) {
      buffer = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
      // A copy in video memory would be sent again in full after each small change.
      buffer.setAccelerationPriority(0);
    }
    return buffer;
  }

  /** Paints the damaged parts, and copies them pixel for pixel, whatever the screen's scaling. */
  void repair(
      WindowLayout layout, PhoneLayer phoneLayer, @Nullable Overlay overlay, Graphics2D screen) {
    BufferedImage image = reserve(layout);
    Rectangle all = image.getRaster().getBounds();
    screen.setTransform(new AffineTransform());
    for (Rectangle part : damaged) {
      Rectangle area = part.intersection(all);
      if (area.isEmpty()) {
        continue;
      }
      Graphics2D g = image.createGraphics();
      g.setClip(area);
      g.setColor(WindowLayout.BACKGROUND);
      g.fillRect(area.x, area.y, area.width, area.height);
      phoneLayer.paint(g);
      if (overlay != null) {
        overlay.paint(g);
      }
      g.dispose();
      int right = area.x + area.width;
      int bottom = area.y + area.height;
      // A copy waits for X11 with garbage collection barred. A server that is stuck or gone had
      // better be met here, where the game can still be saved.
      Toolkit.getDefaultToolkit().sync();
      screen.drawImage(image, area.x, area.y, right, bottom, area.x, area.y, right, bottom, null);
    }
    damaged.clear();
  }
}
