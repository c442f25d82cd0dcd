package brickphone.desktop.window;

import brickphone.io.Platform;
import java.awt.Frame;
import java.awt.GraphicsDevice;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Window;
import org.jspecify.annotations.Nullable;

/**
 * Fills the screen as the system's own programs do. AWT's full screen is right only on X11: on
 * Windows it minimises the window when the focus leaves, and on macOS it hides every other window.
 */
final class FullScreen {
  private final Frame frame;

  /** The window's bounds before it filled the screen, or null while it does not. */
  private @Nullable Rectangle before;

  private int stateBefore;
  private Point placeBefore = new Point();
  private @Nullable Point corner;

  FullScreen(Frame frame) {
    this.frame = frame;
  }

  /** A Mac's green button enters full screen too, which shows only in the missing title bar. */
  boolean isOn() {
    return before != null || (Platform.MAC && frame.isVisible() && frame.getInsets().top == 0);
  }

  /** On X11 a window returns from full screen to its place, but AWT still has it in the corner. */
  Point place() {
    Point told = frame.getLocation();
    return told.equals(corner) ? placeBefore : told;
  }

  void toggle() {
    if (!isOn()) {
      placeBefore = place();
      corner = frame.getGraphicsConfiguration().getBounds().getLocation();
    }
    if (Platform.MAC && toggleMacSpace()) {
      return;
    }
    Rectangle back = before;
    GraphicsDevice device = frame.getGraphicsConfiguration().getDevice();
    if (back != null) {
      before = null;
      if (Platform.WINDOWS) {
        reopen(false, back, stateBefore);
      } else {
        device.setFullScreenWindow(null);
        frame.setBounds(back);
      }
    } else if (Platform.WINDOWS) {
      stateBefore = frame.getExtendedState();
      Rectangle screen = frame.getGraphicsConfiguration().getBounds();
      // A maximised window must return to its normal bounds as well.
      frame.setExtendedState(Frame.NORMAL);
      before = frame.getBounds();
      reopen(true, screen, Frame.NORMAL);
    } else {
      before = new Rectangle(placeBefore, frame.getSize());
      device.setFullScreenWindow(frame);
    }
  }

  /** Windows hides its taskbar behind a window that has no border and covers the screen. */
  private void reopen(boolean borderless, Rectangle bounds, int state) {
    frame.dispose();
    frame.setUndecorated(borderless);
    frame.setBounds(bounds);
    frame.setExtendedState(state);
    frame.setVisible(true);
  }

  /** Returns false unless the JVM exports com.apple.eawt to us, as the jar's manifest asks. */
  private boolean toggleMacSpace() {
    try {
      Class<?> type = Class.forName("com.apple.eawt.Application");
      Object application = type.getMethod("getApplication").invoke(null);
      type.getMethod("requestToggleFullScreen", Window.class).invoke(application, frame);
      return true;
    } catch (ReflectiveOperationException e) {
      return false;
    }
  }
}
