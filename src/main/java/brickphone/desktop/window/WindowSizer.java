package brickphone.desktop.window;

import brickphone.desktop.overlay.WindowLayout;
import brickphone.host.LaunchOptions;
import brickphone.render.skin.LoadedSkin;
import brickphone.render.skin.Skin;
import brickphone.render.skin.SkinGeometry;
import brickphone.session.Status;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import java.awt.Dimension;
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

  /** Is null while the next skin is on its way. */
  private @Nullable LoadedSkin loadedSkin;

  /** A skin that has loaded, and takes over from the one in the window with its first picture. */
  private @Nullable LoadedSkin arriving;

  /** The skin that the window was last made for. */
  private @Nullable Skin skin;

  private @Nullable SkinGeometry geometry;

  /** The LCD's scale where the window's size does not decide it, or 0. */
  private int fixedScale;

  /** The height of the phone that is shown or on its way, or 0 if a new one is due. */
  private int ordered;

  /** Whether the window shows this skin, though perhaps at another size or in another cover. */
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
    if (last == null
        || !last.get(Setting.SKIN).equals(next.get(Setting.SKIN))
        || !last.get(Setting.COVER).equals(next.get(Setting.COVER))) {
      loadedSkin = null;
      arriving = null;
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

  void painted() {
    skinWorker.windowIsPainted();
  }

  @Override
  public void measuring(SkinGeometry standIn) {
    if (geometry == null) {
      geometry = standIn;
      open();
    } else {
      fit();
    }
  }

  @Override
  public void skinLoaded(LoadedSkin next) {
    ordered = 0;
    if (!showsSkin || !isAnother(next) || settings == null) {
      adopt(next);
      open();
      return;
    }
    loadedSkin = null;
    arriving = next;
    WindowSizes sizes = new WindowSizes(next.geometry(), settings.lcdStyle());
    Dimension size = windowFrame.sizeFor(next.skin().name(), sizes, fixedScale);
    order(next, sizes, windowFrame.isFree() ? layoutOf(size) : canvas.arrangement(), true);
  }

  private boolean isAnother(LoadedSkin next) {
    return skin == null || !skin.looksLike(next.skin());
  }

  private void adopt(LoadedSkin next) {
    resizeIsDue |= isAnother(next);
    loadedSkin = next;
    skin = next.skin();
    geometry = next.geometry();
  }

  private void open() {
    fit();
    if (!windowFrame.frame.isVisible()) {
      windowFrame.frame.setVisible(true);
      canvas.requestFocusInWindow();
    }
  }

  @Override
  public void show(PhonePicture picture) {
    if (arriving != null) {
      adopt(arriving);
      arriving = null;
      // The window's new size would cut the old phone off.
      canvas.phoneLayer.clear();
      canvas.run();
    }
    set(picture);
    fit();
  }

  private void set(PhonePicture picture) {
    showsSkin = picture instanceof PhonePicture.WholePhone;
    canvas.phoneLayer.set(picture, canvas.arrangement());
  }

  /** Lays the window out at the size that it has now. */
  void fit() {
    if (geometry == null || settings == null) {
      return;
    }
    WindowSizes sizes = new WindowSizes(geometry, settings.lcdStyle());
    if (resizeIsDue && windowFrame.isFree()) {
      resizeIsDue = false;
      limitScale(sizes);
      windowFrame.resize(
          windowFrame.sizeFor(
              skin == null ? settings.get(Setting.SKIN) : skin.name(), sizes, fixedScale));
    }
    WindowLayout layout = layoutOf(windowFrame.monitor().toPixels(canvas.getSize()));
    canvas.arrange(layout);
    if (layout.fullScreen()) {
      ordered = 0;
      if (loadedSkin != null) {
        skinWorker.cancel();
      }
      set(PhonePicture.ScreenAlone.fitting(sizes.style(), layout.phoneArea()));
    } else if (loadedSkin != null) {
      order(loadedSkin, sizes, layout, !showsSkin);
    } else if (!showsSkin) {
      set(PhonePicture.ScreenAlone.of(sizes.style(), scaleIn(sizes, layout)));
    }
    canvas.phoneLayer.place(sizes.phoneHeight(scaleIn(sizes, layout)), layout);
    canvas.run();
  }

  private WindowLayout layoutOf(Dimension pixels) {
    return new WindowLayout(
        pixels.width, pixels.height, windowFrame.monitor().unit(), windowFrame.isFullScreen());
  }

  private int scaleIn(WindowSizes sizes, WindowLayout layout) {
    return fixedScale > 0 ? fixedScale : sizes.scaleIn(layout.phoneArea());
  }

  private void order(LoadedSkin phone, WindowSizes sizes, WindowLayout layout, boolean lcdFirst) {
    int height = sizes.phoneHeight(scaleIn(sizes, layout));
    if (height != ordered) {
      ordered = height;
      skinWorker.draw(phone, height, sizes.style(), fixedScale, lcdFirst);
    }
  }

  /** Changes the LCD's scale by a step, and returns whether the screen had room for that. */
  boolean zoom(int step) {
    if (loadedSkin == null || settings == null || windowFrame.isFullScreen()) {
      return true;
    }
    WindowSizes sizes = new WindowSizes(loadedSkin.geometry(), settings.lcdStyle());
    Monitor monitor = windowFrame.monitor();
    int now = scaleIn(sizes, canvas.arrangement());
    int scale = Math.max(1, now + step);
    if (step > 0 && scale > sizes.largestScaleWithin(monitor.room(), monitor.unit())) {
      return false;
    }
    Dimension window = sizes.window(scale, monitor.unit());
    // The smallest window may have room for more than the scale that is wanted.
    fixedScale = scaleIsGiven || sizes.scaleIn(layoutOf(window).phoneArea()) > scale ? scale : 0;
    windowFrame.zoomTo(window);
    fit();
    return true;
  }

  private void limitScale(WindowSizes sizes) {
    Monitor monitor = windowFrame.monitor();
    int most = SkinGeometry.largestScale(sizes.style(), layoutOf(monitor.room()).phoneArea());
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
