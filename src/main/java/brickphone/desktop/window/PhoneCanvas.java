package brickphone.desktop.window;

import brickphone.core.Game;
import brickphone.desktop.overlay.Overlay;
import brickphone.desktop.overlay.WindowLayout;
import brickphone.io.Platform;
import java.awt.Canvas;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.im.InputContext;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/**
 * The inside of the window. It paints the damaged parts of an off-screen image when something has
 * changed, and sleeps otherwise.
 */
public final class PhoneCanvas extends Canvas {
  private static final long serialVersionUID = 1;

  private final transient List<Rectangle> damaged = new ArrayList<>();
  private final transient Runnable whenPainted;
  private transient @Nullable Timer timer;
  private transient WindowLayout layout = new WindowLayout(0, 0, 1, false);
  private transient BufferedImage buffer = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
  private boolean exposed;
  private boolean painted;

  public final transient PhoneLayer phoneLayer = new PhoneLayer(this::damage);
  public final transient Overlay overlay = new Overlay(layout, this::damage);

  PhoneCanvas(Runnable whenPainted) {
    this.whenPainted = whenPainted;
    setBackground(WindowLayout.BACKGROUND);
    setFocusTraversalKeysEnabled(false);
    enableInputMethods(false);
  }

  WindowLayout arrangement() {
    return layout;
  }

  void arrange(WindowLayout layout) {
    this.layout = layout;
    int width = Math.max(1, layout.width());
    int height = Math.max(1, layout.height());
    // When memory is short the window must get it before the skin, which the LCD can do without.
    if (buffer.getWidth() != width || buffer.getHeight() != height) {
      buffer = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
      // A copy in video memory would be sent again in full after each small change.
      buffer.setAccelerationPriority(0);
    }
    damage(new Rectangle(layout.width(), layout.height()));
    overlay.arrange(layout);
  }

  boolean isDamaged() {
    return !damaged.isEmpty();
  }

  private void damage(Rectangle area) {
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

  /** The first focus would start X11's input method, and the first frame would wait for it. */
  @Override
  public @Nullable InputContext getInputContext() {
    return Platform.X11 && !painted ? null : super.getInputContext();
  }

  @Override
  public void update(Graphics g) {
    paint(g);
  }

  @Override
  public void paint(Graphics g) {
    exposed = true;
    arrange(layout);
    run();
  }

  /** Brings the screen up to date, and arranges to do so again when anything will have moved. */
  public void run() {
    if (!exposed || !(painted || phoneLayer.isSet())) {
      return;
    }
    long now = System.nanoTime();
    long wait = Math.min(phoneLayer.advance(now), overlay.advance(now));
    if (isDamaged() && getGraphics() instanceof Graphics2D screen) {
      repair(screen);
      screen.dispose();
      // Without this, X11 may sit on the picture until the mouse moves.
      getToolkit().sync();
    }
    if (!painted) {
      painted = true;
      whenPainted.run();
    }
    if (timer == null) {
      timer = new Timer(0, unused -> run());
      timer.setRepeats(false);
    }
    timer.stop();
    if (wait != Long.MAX_VALUE) {
      timer.setInitialDelay((int) Game.millisUp(wait));
      timer.start();
    }
  }

  /** Paints the damaged parts, and copies them pixel for pixel, whatever the screen's scaling. */
  void repair(Graphics2D screen) {
    Rectangle all = buffer.getRaster().getBounds();
    screen.setTransform(new AffineTransform());
    for (Rectangle part : damaged) {
      Rectangle area = part.intersection(all);
      if (area.isEmpty()) {
        continue;
      }
      Graphics2D g = buffer.createGraphics();
      g.setClip(area);
      g.setColor(WindowLayout.BACKGROUND);
      g.fillRect(area.x, area.y, area.width, area.height);
      phoneLayer.paint(g);
      overlay.paint(g);
      g.dispose();
      int right = area.x + area.width;
      int bottom = area.y + area.height;
      // A copy waits for X11 with garbage collection barred. A server that is stuck or gone had
      // better be met here, where the game can still be saved.
      getToolkit().sync();
      screen.drawImage(buffer, area.x, area.y, right, bottom, area.x, area.y, right, bottom, null);
    }
    damaged.clear();
  }
}
