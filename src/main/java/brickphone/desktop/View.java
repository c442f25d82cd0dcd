package brickphone.desktop;

import java.awt.Canvas;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import org.jspecify.annotations.Nullable;

/** The inside of the window. It paints when something has changed, and sleeps otherwise. */
final class View extends Canvas implements Runnable {
  private static final long serialVersionUID = 1;

  private final transient Surface surface = new Surface();
  private final transient Runnable whenPainted;
  private transient @Nullable Alarm alarm;
  private transient Layout layout = new Layout(0, 0, 1, false);
  private boolean exposed;
  private boolean painted;

  final transient Stage stage = new Stage(surface);

  /** Comes just after the first frame, since fonts are slow to load. */
  transient @Nullable Chrome chrome;

  View(Runnable whenPainted) {
    this.whenPainted = whenPainted;
    setBackground(Picture.BACKGROUND);
    setFocusTraversalKeysEnabled(false);
    enableInputMethods(false);
  }

  Layout arrangement() {
    return layout;
  }

  void arrange(Layout layout) {
    this.layout = layout;
    surface.accept(new Rectangle(layout.width(), layout.height()));
  }

  Chrome addChrome(Legend legend) {
    chrome = new Chrome(layout, legend, surface);
    return chrome;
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
  @Override
  public void run() {
    if (!exposed || !stage.isSet()) {
      return;
    }
    long now = System.nanoTime();
    long wait = Math.min(stage.advance(now), chrome == null ? Long.MAX_VALUE : chrome.advance(now));
    if (surface.isDamaged() && getGraphics() instanceof Graphics2D screen) {
      surface.repair(layout, stage, chrome, screen);
      screen.dispose();
      // Without this, X11 may sit on the picture until the mouse moves.
      getToolkit().sync();
    }
    if (!painted) {
      painted = true;
      whenPainted.run();
    }
    if (alarm == null) {
      alarm = new Alarm(this);
    }
    alarm.set(wait);
  }
}
