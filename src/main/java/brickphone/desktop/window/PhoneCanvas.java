package brickphone.desktop.window;

import brickphone.controls.CommandLabels;
import brickphone.core.Game;
import brickphone.desktop.overlay.Overlay;
import brickphone.desktop.overlay.WindowLayout;
import brickphone.io.Platform;
import java.awt.Canvas;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.im.InputContext;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** The inside of the window. It paints when something has changed, and sleeps otherwise. */
final class PhoneCanvas extends Canvas implements Runnable {
  private static final long serialVersionUID = 1;

  private final transient BackBuffer backBuffer = new BackBuffer();
  private final transient Runnable whenPainted;
  private transient @Nullable Timer timer;
  private transient WindowLayout layout = new WindowLayout(0, 0, 1, false);
  private boolean exposed;
  private boolean painted;

  final transient PhoneLayer phoneLayer = new PhoneLayer(backBuffer);

  /** Comes just after the first frame, since fonts are slow to load. */
  transient @Nullable Overlay overlay;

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
    // When memory is short the window must get it before the skin, which the LCD can do without.
    backBuffer.reserve(layout);
    backBuffer.accept(new Rectangle(layout.width(), layout.height()));
  }

  Overlay addOverlay(CommandLabels labels) {
    overlay = new Overlay(layout, labels, backBuffer);
    return overlay;
  }

  boolean sheetIsOpen() {
    return overlay != null && overlay.sheetIsOpen();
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
  @Override
  public void run() {
    if (!exposed || !(painted || phoneLayer.isSet())) {
      return;
    }
    long now = System.nanoTime();
    long wait =
        Math.min(phoneLayer.advance(now), overlay == null ? Long.MAX_VALUE : overlay.advance(now));
    if (backBuffer.isDamaged() && getGraphics() instanceof Graphics2D screen) {
      backBuffer.repair(layout, phoneLayer, overlay, screen);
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
}
