package brickphone.desktop.window;

import brickphone.desktop.overlay.WindowLayout;
import brickphone.host.LaunchOptions;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.phone.PhonePainter;
import brickphone.render.skin.LoadedSkin;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import brickphone.shell.ui.Status;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Sizes the window and the phone to fit each other as skins, settings and screens change. It tells
 * the {@link SkinWorker} what it wants, and shows what arrives.
 */
final class WindowSizer {
  private final PhoneCanvas canvas;
  private final WindowFrame windowFrame;
  private final Consumer<Status> status;
  private final SkinWorker skinWorker;
  private final boolean scaleIsGiven;
  private @Nullable Settings settings;
  private @Nullable LoadedSkin skin;

  /** Whether that skin only lends its size, while the first one is being measured. */
  private boolean isStandIn;

  /** The LCD's scale where the window's size does not decide it, or 0. */
  private int fixedScale;

  /** The height of the phone that is shown or on its way, or 0 if a new one is due. */
  private int ordered;

  /** Whether the skin has changed since the window last got a size for it. */
  private boolean resizeIsDue = true;

  WindowSizer(
      LaunchOptions launch, PhoneCanvas canvas, WindowFrame windowFrame, Consumer<Status> status) {
    this.canvas = canvas;
    this.windowFrame = windowFrame;
    this.status = status;
    skinWorker = new SkinWorker(launch.skins(), text -> status.accept(Status.problem(text)));
    fixedScale = launch.scale();
    scaleIsGiven = launch.scale() > 0;
  }

  void configure(Settings next) {
    Settings last = settings;
    settings = next;
    if (last == null
        || !last.get(Setting.SKIN).equals(next.get(Setting.SKIN))
        || !last.get(Setting.COVER).equals(next.get(Setting.COVER))) {
      skinWorker.load(next.get(Setting.SKIN), next.get(Setting.COVER), this::standIn, this::use);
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

  private void standIn(LoadedSkin usual) {
    if (skin == null) {
      open(usual, true);
    }
  }

  private void use(LoadedSkin next) {
    open(next, false);
  }

  private void open(LoadedSkin next, boolean onlyItsSize) {
    resizeIsDue |= skin == null || isStandIn || !skin.skin().looksLike(next.skin());
    skin = next;
    isStandIn = onlyItsSize;
    ordered = 0;
    fit();
    if (!windowFrame.frame.isVisible()) {
      windowFrame.frame.setVisible(true);
      canvas.requestFocusInWindow();
    }
  }

  /** Lays the window out at the size that it has now, or that a new skin asks for. */
  void fit() {
    LoadedSkin phone = skin;
    if (phone == null || settings == null) {
      return;
    }
    LcdStyle style = settings.lcdStyle();
    WindowSizes sizes = new WindowSizes(phone.geometry(), style);
    if (resizeIsDue && windowFrame.isFree()) {
      String name = isStandIn ? settings.get(Setting.SKIN) : phone.skin().name();
      if (canvas.phoneLayer.showsSkin()) {
        // The old phone keeps its window until there is a picture of the new one.
        order(phone, sizes, layoutOf(windowFrame.sizeFor(name, sizes, fixedScale)));
        return;
      }
      resizeIsDue = false;
      limitScale(sizes);
      windowFrame.resize(windowFrame.sizeFor(name, sizes, fixedScale));
    }
    WindowLayout layout = layoutOf(windowFrame.monitor().toPixels(canvas.getSize()));
    canvas.arrange(layout);
    if (layout.fullScreen() || isStandIn) {
      ordered = 0;
      skinWorker.cancelDrawing();
      int scale =
          layout.fullScreen() ? sizes.screenScaleIn(layout.phoneArea()) : scaleIn(sizes, layout);
      canvas.phoneLayer.set(PhonePainter.screenAlone(style, scale));
    } else {
      order(phone, sizes, layout);
    }
    canvas.phoneLayer.place(sizes.phoneHeight(scaleIn(sizes, layout)), layout);
    canvas.run();
  }

  private WindowLayout layoutOf(Dimension pixels) {
    return new WindowLayout(
        pixels.width, pixels.height, windowFrame.monitor().unit(), windowFrame.fullScreen.isOn());
  }

  private int scaleIn(WindowSizes sizes, WindowLayout layout) {
    return fixedScale > 0 ? fixedScale : sizes.scaleIn(layout.phoneArea());
  }

  private void order(LoadedSkin phone, WindowSizes sizes, WindowLayout layout) {
    int scale = scaleIn(sizes, layout);
    int wanted = fixedScale;
    if (sizes.phoneHeight(scale) != ordered) {
      ordered = sizes.phoneHeight(scale);
      skinWorker.draw(
          phone,
          ordered,
          image -> PhonePainter.of(image, sizes.style(), wanted),
          picture -> show(picture, sizes.style(), scale),
          this::use);
    }
  }

  /** Without a picture, the same skin stays stretched, and a new one shows its LCD alone. */
  private void show(Optional<PhonePainter> picture, LcdStyle style, int scale) {
    if (resizeIsDue && windowFrame.isFree()) {
      // The window's new size would cut the old phone off.
      canvas.phoneLayer.clear();
      canvas.run();
      fit();
    }
    if (picture.isPresent()) {
      canvas.phoneLayer.set(picture.get());
    } else if (!canvas.phoneLayer.showsSkin()) {
      canvas.phoneLayer.set(PhonePainter.screenAlone(style, scale));
    }
    fit();
  }

  /** Changes the LCD's scale by a step, and returns whether the screen had room for that. */
  boolean zoom(int step) {
    if (skin == null || settings == null || windowFrame.fullScreen.isOn()) {
      return true;
    }
    WindowSizes sizes = new WindowSizes(skin.geometry(), settings.lcdStyle());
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
    Rectangle room = layoutOf(monitor.room()).phoneArea();
    int most = sizes.style().scaleWithin(room.width, room.height);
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
