package brickphone.desktop.window;

import brickphone.desktop.overlay.WindowLayout;
import brickphone.session.Input;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.GraphicsConfiguration;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The AWT frame round the canvas: its size, its place and its full-screen state. */
final class WindowFrame {
  final Frame frame = new Frame();
  final FullScreen fullScreen = new FullScreen(frame);

  private final Component canvas;
  private final Consumer<Input> session;
  private WindowPlacement placement = new WindowPlacement(null, null, "");
  private Monitor monitor;
  private GraphicsConfiguration screen;
  private String skin = "";

  /** What the window had before a person last moved or sized it. */
  private Point knownPlace = new Point();

  private Dimension knownSize = new Dimension();

  /** Where a person put the window. It returns there after a large skin has pushed it aside. */
  private @Nullable Rectangle home;

  WindowFrame(Component canvas, Consumer<Input> session) {
    this.canvas = canvas;
    this.session = session;
    frame.setBackground(WindowLayout.BACKGROUND);
    frame.add(canvas);
    screen = frame.getGraphicsConfiguration();
    monitor = Monitor.of(screen);
  }

  Monitor monitor() {
    if (frame.isVisible() && !screen.equals(frame.getGraphicsConfiguration())) {
      screen = frame.getGraphicsConfiguration();
      monitor = Monitor.of(screen);
    }
    return monitor;
  }

  void recall(WindowPlacement remembered) {
    GraphicsConfiguration holder = remembered.screen();
    placement =
        new WindowPlacement(
            holder == null ? null : remembered.place(), remembered.size(), remembered.skin());
    if (holder != null) {
      screen = holder;
      monitor = Monitor.of(screen);
    }
  }

  /**
   * Returns the size for a skin, in device pixels: that of a fixed scale, or the one that a person
   * chose, or as near to their height as lets the LCD fill its glass.
   */
  Dimension sizeFor(String skin, WindowSizes sizes, int fixedScale) {
    this.skin = skin;
    Dimension room = monitor().room();
    Dimension chosen = placement.size() == null ? room : monitor.toPixels(placement.size());
    Dimension limit = new Dimension(room.width, Math.min(room.height, chosen.height));
    if (fixedScale > 0) {
      return sizes.window(fixedScale, monitor.unit());
    } else if (placement.skin().equals(skin) && limit.height == chosen.height) {
      return chosen;
    }
    return sizes.window(sizes.largestScaleWithin(limit, monitor.unit()), monitor.unit());
  }

  /** Gives the view a size in device pixels, or as much of it as the screen allows. */
  void resize(Dimension pixels) {
    Dimension room = monitor().room();
    Dimension least = WindowLayout.windowFor(0, 0, monitor.unit());
    Dimension size =
        monitor.fromPixels(
            new Dimension(
                Math.min(room.width, Math.max(least.width, pixels.width)),
                Math.min(room.height, Math.max(least.height, pixels.height))));
    Dimension outer = withBorders(size);
    Rectangle area = monitor.usable();
    Point centred =
        new Point(
            area.x + (area.width - outer.width) / 2, area.y + (area.height - outer.height) / 2);
    if (home == null) {
      Point stored = placement.place();
      home = new Rectangle(WindowPlacement.within(area, stored == null ? centred : stored, outer));
    }
    knownPlace = WindowPlacement.within(area.union(home), home.getLocation(), outer);
    knownSize = size;
    if (!frame.isVisible() || !knownPlace.equals(frame.getLocation())) {
      frame.setLocation(knownPlace);
    }
    frame.setMinimumSize(monitor.fromPixels(least));
    canvas.setPreferredSize(size);
    canvas.invalidate();
    frame.pack();
  }

  private static Dimension withBorders(Dimension size) {
    return new Dimension(size.width + Monitor.BORDERS.width, size.height + Monitor.BORDERS.height);
  }

  /** Resizes at a person's wish, which is remembered. */
  void zoomTo(Dimension pixels) {
    frame.setExtendedState(Frame.NORMAL);
    home = new Rectangle(fullScreen.place());
    resize(pixels);
    knownSize = new Dimension();
  }

  /** Returns whether the window has a size of its own, not the screen's. */
  boolean isFree() {
    return !fullScreen.isOn() && frame.getExtendedState() == Frame.NORMAL;
  }

  /** Stores the place, and perhaps the size, where a person has changed them. */
  void remember(boolean sizeToo) {
    if (!isFree() || !frame.isVisible()) {
      return;
    }
    Point place = fullScreen.place();
    Dimension size = canvas.getSize();
    if (!place.equals(knownPlace) || !size.equals(knownSize)) {
      home = new Rectangle(place, withBorders(size));
    }
    if (!place.equals(knownPlace)) {
      knownPlace = place;
      session.accept(new Input.ChangeSetting(WindowPlacement.PLACE, place.x + " " + place.y));
    }
    if (sizeToo && !size.equals(knownSize)) {
      knownSize = size;
      placement = new WindowPlacement(place, size, skin);
      session.accept(
          new Input.ChangeSetting(
              WindowPlacement.SIZE, size.width + " " + size.height + " " + skin));
    }
  }
}
