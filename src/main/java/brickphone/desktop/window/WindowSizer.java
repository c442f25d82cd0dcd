package brickphone.desktop.window;

import brickphone.desktop.overlay.WindowLayout;
import brickphone.desktop.window.SkinWorker.LoadedSkin;
import brickphone.host.Frontend.Status;
import brickphone.host.Preferences;
import brickphone.render.skin.SkinGeometry;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Sizes the window and the phone to fit each other as skins, settings and screens change. */
final class WindowSizer implements SkinWorker.Listener {
  private final PhoneCanvas canvas;
  private final WindowFrame windowFrame;
  private final Consumer<Status> status;
  private final SkinWorker skinWorker = new SkinWorker(this);
  private @Nullable Preferences preferences;
  private @Nullable LoadedSkin loadedSkin;

  /** The LCD's scale where the window's size does not decide it, or 0. */
  private int fixedScale;

  /** The height of the phone that is shown or on its way, or 0 if a new one is due. */
  private int ordered;

  private boolean showsSkin;
  private boolean resizeIsDue;

  WindowSizer(PhoneCanvas canvas, WindowFrame windowFrame, Consumer<Status> status) {
    this.canvas = canvas;
    this.windowFrame = windowFrame;
    this.status = status;
  }

  void configure(Preferences next) {
    Preferences last = preferences;
    preferences = next;
    if (last == null || last.scale() != next.scale()) {
      fixedScale = next.scale();
      resizeIsDue = true;
    }
    if (last == null || !last.skin().equals(next.skin()) || !last.cover().equals(next.cover())) {
      resizeIsDue |= last == null || !last.skin().equals(next.skin());
      loadedSkin = null;
      skinWorker.choose(next);
    } else if (resizeIsDue || !last.style().equals(next.style())) {
      ordered = 0;
      fit();
    }
    if (last == null) {
      windowFrame.recall(WindowPlacement.of(next.settings()));
    }
  }

  @Override
  public void skinLoaded(LoadedSkin next) {
    loadedSkin = next;
    showsSkin = false;
    ordered = 0;
    fit();
    if (!windowFrame.frame.isVisible()) {
      windowFrame.frame.setVisible(true);
      canvas.requestFocusInWindow();
    }
  }

  @Override
  public void show(PhonePicture picture) {
    showsSkin = picture instanceof PhonePicture.WholePhone;
    canvas.phoneLayer.set(picture, canvas.arrangement());
    canvas.run();
  }

  @Override
  public void reportError(String problem) {
    status.accept(new Status(problem, true, null));
  }

  /** Lays the window out at the size that it has now. */
  void fit() {
    if (loadedSkin == null || preferences == null) {
      return;
    }
    WindowSizes sizes = new WindowSizes(loadedSkin.shape(), preferences.style());
    if (resizeIsDue && windowFrame.isFree()) {
      resizeIsDue = false;
      limitScale(sizes);
      windowFrame.resize(windowFrame.sizeFor(loadedSkin.skin().name(), sizes, fixedScale));
    }
    Monitor monitor = windowFrame.monitor();
    Dimension size = monitor.toPixels(canvas.getSize());
    WindowLayout layout =
        new WindowLayout(size.width, size.height, monitor.unit(), windowFrame.isFullScreen());
    canvas.arrange(layout);
    Rectangle room = layout.phoneArea();
    if (layout.fullScreen()) {
      ordered = 0;
      skinWorker.cancel();
      show(PhonePicture.ScreenAlone.fitting(sizes.style(), room));
      return;
    }
    int height = sizes.phoneHeight(fixedScale > 0 ? fixedScale : sizes.scaleIn(room));
    if (height != ordered) {
      ordered = height;
      skinWorker.draw(height, sizes.style(), fixedScale);
    }
    if (showsSkin) {
      canvas.phoneLayer.stretch(height, layout);
    }
    canvas.run();
  }

  /** Changes the LCD's scale by a step, and returns whether the screen had room for that. */
  boolean zoom(int step) {
    if (loadedSkin == null || preferences == null || windowFrame.isFullScreen()) {
      return true;
    }
    WindowSizes sizes = new WindowSizes(loadedSkin.shape(), preferences.style());
    Monitor monitor = windowFrame.monitor();
    int now = fixedScale > 0 ? fixedScale : sizes.scaleIn(canvas.arrangement().phoneArea());
    int scale = Math.max(1, now + step);
    if (step > 0 && scale > sizes.largestScaleWithin(monitor.room(), monitor.unit())) {
      return false;
    }
    Dimension window = sizes.window(scale, monitor.unit());
    // The smallest window may have room for more than the scale that is wanted.
    WindowLayout least = new WindowLayout(window.width, window.height, monitor.unit(), false);
    fixedScale = preferences.scale() > 0 || sizes.scaleIn(least.phoneArea()) > scale ? scale : 0;
    windowFrame.zoomTo(window);
    fit();
    return true;
  }

  private void limitScale(WindowSizes sizes) {
    Monitor monitor = windowFrame.monitor();
    WindowLayout largest =
        new WindowLayout(monitor.room().width, monitor.room().height, monitor.unit(), false);
    int most = SkinGeometry.largestScale(sizes.style(), largest.phoneArea());
    if (fixedScale > most) {
      reportError("Scale " + fixedScale + " is too large for this screen, so it is " + most + ".");
      fixedScale = most;
    } else if (fixedScale > sizes.largestScaleWithin(monitor.room(), monitor.unit())) {
      status.accept(
          new Status(
              "At scale " + fixedScale + " the phone is too large, so it is cropped.",
              false,
              null));
    }
  }
}
