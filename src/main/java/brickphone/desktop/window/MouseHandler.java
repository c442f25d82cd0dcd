package brickphone.desktop.window;

import brickphone.api.Key;
import brickphone.desktop.input.Action.Tool;
import brickphone.desktop.overlay.Overlay;
import brickphone.host.Controls;
import java.awt.Cursor;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns mouse events into presses of the phone's keys and of the toolbar's buttons. */
final class MouseHandler extends MouseAdapter {
  private static final String BUTTON = "mouse button";
  private static final String WHEEL = "mouse wheel";

  private final PhoneCanvas canvas;
  private final Controls controls;
  private final Consumer<Tool> tools;
  private final Consumer<Path> reveal;
  private boolean down;
  private @Nullable Key heldKey;
  private @Nullable Tool heldTool;
  private double turned;

  private MouseHandler(
      PhoneCanvas canvas, Controls controls, Consumer<Tool> tools, Consumer<Path> reveal) {
    this.canvas = canvas;
    this.controls = controls;
    this.tools = tools;
    this.reveal = reveal;
  }

  static void attach(
      PhoneCanvas canvas, Controls controls, Consumer<Tool> tools, Consumer<Path> reveal) {
    MouseHandler mouse = new MouseHandler(canvas, controls, tools, reveal);
    canvas.addMouseListener(mouse);
    canvas.addMouseMotionListener(mouse);
    canvas.addMouseWheelListener(mouse);
  }

  @Override
  public void mousePressed(MouseEvent event) {
    if (event.getButton() != MouseEvent.BUTTON1) {
      return;
    }
    letGo();
    down = true;
    heldKey = follow(event);
    Overlay overlay = canvas.overlay;
    if (heldKey != null) {
      controls.press(BUTTON, heldKey, heldKey);
    } else if (overlay != null) {
      heldTool = overlay.hoveredTool();
      Path file = overlay.hoveredFile();
      if (overlay.sheetIsOpen()) {
        tools.accept(Tool.HELP);
      } else if (file != null) {
        reveal.accept(file);
      }
    }
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    if (event.getButton() != MouseEvent.BUTTON1) {
      return;
    }
    Tool clicked = heldTool;
    letGo();
    follow(event);
    if (clicked != null && canvas.overlay != null && clicked == canvas.overlay.hoveredTool()) {
      tools.accept(clicked);
    }
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    if (follow(event) != heldKey && heldKey != null) {
      letGo();
    }
  }

  @Override
  public void mouseMoved(MouseEvent event) {
    follow(event);
  }

  @Override
  public void mouseExited(MouseEvent event) {
    if (canvas.overlay != null) {
      canvas.overlay.point(null, false);
      canvas.run();
    }
  }

  @Override
  public void mouseWheelMoved(MouseWheelEvent event) {
    // A touchpad sends fractions of a notch.
    turned += event.getPreciseWheelRotation();
    if (Math.abs(turned) >= 1 && (canvas.overlay == null || !canvas.overlay.sheetIsOpen())) {
      Key rocker = turned < 0 ? Key.SCROLL_UP : Key.SCROLL_DOWN;
      controls.press(WHEEL, rocker, rocker);
      controls.release(WHEEL);
    }
    turned %= 1;
  }

  private void letGo() {
    if (heldKey != null) {
      controls.release(BUTTON);
    }
    down = false;
    heldKey = null;
    heldTool = null;
  }

  /** Shows what the mouse is on, and returns the phone's key if it is on one. */
  private @Nullable Key follow(MouseEvent event) {
    double density = canvas.getGraphicsConfiguration().getDefaultTransform().getScaleX();
    Point pixel = toPixel(event.getPoint(), density);
    Key key = canvas.phoneLayer.keyAt(pixel);
    boolean onControl = false;
    Overlay overlay = canvas.overlay;
    if (overlay != null) {
      overlay.point(pixel, down);
      key = overlay.hidesPointer() ? null : key;
      onControl = overlay.hoveredTool() != null || overlay.hoveredFile() != null;
      canvas.run();
    }
    int cursor = key != null || onControl ? Cursor.HAND_CURSOR : Cursor.DEFAULT_CURSOR;
    if (canvas.getCursor().getType() != cursor) {
      canvas.setCursor(Cursor.getPredefinedCursor(cursor));
    }
    return key;
  }

  /** The mouse comes in AWT's own units, each of which may be several device pixels. */
  static Point toPixel(Point place, double density) {
    return new Point(
        (int) Math.floor((place.x + 0.5) * density), (int) Math.floor((place.y + 0.5) * density));
  }
}
