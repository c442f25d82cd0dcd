package brickphone.desktop.share;

import brickphone.capture.PicturePainter;
import brickphone.capture.style.CaptureStyle;
import brickphone.clip.Clip;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Scene;
import brickphone.desktop.overlay.Theme;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.function.LongConsumer;
import javax.swing.JComponent;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Plays a clip in a loop as its file will look, or shows one instant of it. */
@SuppressWarnings("serial")
final class Preview extends JComponent {
  private static final Dimension SIZE = new Dimension(600, 440);
  private static final int FRAME_MILLIS = 20;
  private static final int CHECK = 8;
  private static final Color LIGHT_CHECK = new Color(0x30343B);

  /** How long a handle's picture stays before the loop starts again. */
  private static final long PEEK_NANOS = 900 * Game.MILLI;

  private final Timer timer = new Timer(FRAME_MILLIS, unused -> advance());
  private final LongConsumer playhead;
  private @Nullable SceneIndex index;
  private @Nullable Clip clip;
  private @Nullable PicturePainter painter;
  private @Nullable Scene shown;
  private @Nullable BufferedImage picture;
  private long loopStart;
  private long peekAt;

  /** How far the loop has come, which is negative during a peek. */
  private long elapsed;

  private boolean paused;

  /** The playhead hears each instant of the footage that is shown. */
  Preview(LongConsumer playhead) {
    this.playhead = playhead;
    setPreferredSize(SIZE);
    setToolTipText("Drag the picture into a chat or a folder");
  }

  /**
   * Returns a style at the largest scale that fits here, so that its pixels stay sharp. A phone
   * grows in large steps, so it may be shrunk a little.
   */
  static CaptureStyle fit(CaptureStyle style, double density) {
    double room = style.phone() == null ? density : 1.4 * density;
    return style.largestWithin((int) (SIZE.width * room), (int) (SIZE.height * room));
  }

  double density() {
    return getGraphicsConfiguration() == null
        ? 1
        : getGraphicsConfiguration().getDefaultTransform().getScaleX();
  }

  void paintWith(PicturePainter next) {
    painter = next;
    shown = null;
    advance();
  }

  /** Plays a clip from its start, unless the preview is paused. */
  void play(SceneIndex scenes, Clip next) {
    index = scenes;
    clip = next;
    loopStart = System.nanoTime();
    timer.start();
  }

  /** Shows an instant of the footage for a moment, or for as long as a pause lasts. */
  void peek(long nanos) {
    peekAt = nanos;
    elapsed = -PEEK_NANOS;
    loopStart = System.nanoTime() - elapsed;
    advance();
  }

  /** Stops on this picture or goes on from it, and returns whether it is paused now. */
  boolean togglePause() {
    paused = !paused;
    loopStart = System.nanoTime() - Math.max(0, elapsed);
    return paused;
  }

  void stop() {
    timer.stop();
  }

  private void advance() {
    if (index == null || clip == null || painter == null) {
      return;
    }
    if (!paused) {
      elapsed = System.nanoTime() - loopStart;
    }
    long time = elapsed % Math.max(1, clip.length());
    long instant =
        elapsed < 0 ? peekAt : Math.min(clip.to(), clip.from() + (long) (time * clip.speed()));
    Frame card = time > clip.timeOf(clip.to()) ? clip.endCard() : null;
    Scene scene = card == null ? index.at(instant) : Scene.of(card);
    playhead.accept(instant);
    if (!scene.equals(shown)) {
      shown = scene;
      painter.paint(0, scene);
      picture = painter.picture();
      repaint();
    }
  }

  @Override
  protected void paintComponent(Graphics on) {
    Graphics2D g = (Graphics2D) on.create();
    Theme.smooth(g);
    Theme.box(g, new Rectangle(getSize()), 10, Theme.PANEL);
    if (picture != null) {
      double room =
          Math.min(
              (double) getWidth() / picture.getWidth(), (double) getHeight() / picture.getHeight());
      double zoom = Math.min(room, 1 / density());
      int width = (int) Math.round(picture.getWidth() * zoom);
      int height = (int) Math.round(picture.getHeight() * zoom);
      g.translate((getWidth() - width) / 2, (getHeight() - height) / 2);
      g.clipRect(0, 0, width, height);
      paintChecks(g, width, height);
      g.setRenderingHint(
          RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
      g.drawImage(picture, 0, 0, width, height, null);
    }
    g.dispose();
    // Without a sync, X11 holds the picture back for 100 ms. The sync is queued because Swing
    // copies its buffer to the screen only after this method returns.
    EventQueue.invokeLater(getToolkit()::sync);
  }

  /** A chequerboard shows through wherever the picture is transparent. */
  private static void paintChecks(Graphics2D g, int width, int height) {
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
    g.setColor(LIGHT_CHECK);
    for (int y = 0; y < height; y += CHECK) {
      for (int x = y % (2 * CHECK); x < width; x += 2 * CHECK) {
        g.fillRect(x, y, CHECK, CHECK);
      }
    }
  }
}
