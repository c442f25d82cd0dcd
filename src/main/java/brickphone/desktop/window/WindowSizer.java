package brickphone.desktop.window;

import brickphone.desktop.overlay.WindowLayout;
import brickphone.host.LaunchOptions;
import brickphone.render.skin.LoadedSkin;
import brickphone.render.skin.SkinGeometry;
import brickphone.session.Status;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Sizes the window and the phone to fit each other as skins, settings and screens change. */
final class WindowSizer implements SkinWorker.Listener {
  private final PhoneCanvas canvas;
  private final WindowFrame windowFrame;
  private final Consumer<Status> status;
  private final SkinWorker skinWorker;
  private final boolean scaleIsGiven;
  private @Nullable Settings settings;
  private @Nullable LoadedSkin loadedSkin;

  /** The LCD's scale where the window's size does not decide it, or 0. */
  private int fixedScale;

  /** The height of the phone that is shown or on its way, or 0 if a new one is due. */
  private int ordered;

  private boolean showsSkin;
  private boolean resizeIsDue = true;

  WindowSizer(
      LaunchOptions launch, PhoneCanvas canvas, WindowFrame windowFrame, Consumer<Status> status) {
    this.canvas = canvas;
    this.windowFrame = windowFrame;
    this.status = status;
    skinWorker = new SkinWorker(launch.skins, this, text -> status.accept(Status.problem(text)));
    fixedScale = launch.scale;
    scaleIsGiven = launch.scale > 0;
  }

  void configure(Settings next) {
    Settings last = settings;
    settings = next;
    boolean newSkin = last == null || !last.get(Setting.SKIN).equals(next.get(Setting.SKIN));
    if (last == null || newSkin || !last.get(Setting.COVER).equals(next.get(Setting.COVER))) {
      resizeIsDue |= newSkin;
      loadedSkin = null;
      skinWorker.load(next.get(Setting.SKIN), next.get(Setting.COVER));
    } else if (!last.lcdStyle().equals(next.lcdStyle())) {
      ordered = 0;
      fit();
    }
    if (last == null) {
      windowFrame.recall(WindowPlacement.of(next.values()));
    }
  }

  /** Stores the window's place, and its size unless the command line gave that. */
  void remember() {
    windowFrame.remember(!scaleIsGiven);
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

  /** Lays the window out at the size that it has now. */
  void fit() {
    if (loadedSkin == null || settings == null) {
      return;
    }
    WindowSizes sizes = new WindowSizes(loadedSkin.geometry(), settings.lcdStyle());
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
    if (loadedSkin == null || settings == null || windowFrame.isFullScreen()) {
      return true;
    }
    WindowSizes sizes = new WindowSizes(loadedSkin.geometry(), settings.lcdStyle());
    Monitor monitor = windowFrame.monitor();
    int now = fixedScale > 0 ? fixedScale : sizes.scaleIn(canvas.arrangement().phoneArea());
    int scale = Math.max(1, now + step);
    if (step > 0 && scale > sizes.largestScaleWithin(monitor.room(), monitor.unit())) {
      return false;
    }
    Dimension window = sizes.window(scale, monitor.unit());
    // The smallest window may have room for more than the scale that is wanted.
    WindowLayout least = new WindowLayout(window.width, window.height, monitor.unit(), false);
    fixedScale = scaleIsGiven || sizes.scaleIn(least.phoneArea()) > scale ? scale : 0;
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
      status.accept(
          Status.problem(
              "Scale " + fixedScale + " is too large for this screen, so it is " + most + "."));
      fixedScale = most;
    } else if (fixedScale > sizes.largestScaleWithin(monitor.room(), monitor.unit())) {
      status.accept(
          Status.news("At scale " + fixedScale + " the phone is too large, so it is cropped."));
    }
  }
}
