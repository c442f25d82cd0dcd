package brickphone.desktop;

import brickphone.api.Key;
import brickphone.desktop.Action.Tool;
import brickphone.host.Controls;
import java.awt.Cursor;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Works the phone's keys, its rocker and the window's own controls with the mouse. */
final class Mouse extends MouseAdapter {
  private static final String BUTTON = "mouse button";
  private static final String WHEEL = "mouse wheel";

  private final View view;
  private final Controls controls;
  private final Consumer<Tool> tools;
  private final Consumer<Path> reveal;
  private boolean down;
  private @Nullable Key heldKey;
  private @Nullable Tool heldTool;
  private double turned;

  private Mouse(View view, Controls controls, Consumer<Tool> tools, Consumer<Path> reveal) {
    this.view = view;
    this.controls = controls;
    this.tools = tools;
    this.reveal = reveal;
  }

  static void attach(View view, Controls controls, Consumer<Tool> tools, Consumer<Path> reveal) {
    Mouse mouse = new Mouse(view, controls, tools, reveal);
    view.addMouseListener(mouse);
    view.addMouseMotionListener(mouse);
    view.addMouseWheelListener(mouse);
  }

  @Override
  public void mousePressed(MouseEvent event) {
    if (event.getButton() != MouseEvent.BUTTON1) {
      return;
    }
    letGo();
    down = true;
    heldKey = follow(event);
    Chrome chrome = view.chrome;
    if (heldKey != null) {
      controls.press(BUTTON, heldKey, heldKey);
    } else if (chrome != null) {
      heldTool = chrome.hoveredTool();
      Path file = chrome.hoveredFile();
      if (chrome.sheetIsOpen()) {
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
    if (clicked != null && view.chrome != null && clicked == view.chrome.hoveredTool()) {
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
    if (view.chrome != null) {
      view.chrome.point(null, false);
      view.run();
    }
  }

  @Override
  public void mouseWheelMoved(MouseWheelEvent event) {
    // A touchpad sends fractions of a notch.
    turned += event.getPreciseWheelRotation();
    if (Math.abs(turned) >= 1 && (view.chrome == null || !view.chrome.sheetIsOpen())) {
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
    double density = view.getGraphicsConfiguration().getDefaultTransform().getScaleX();
    Point pixel = toPixel(event.getPoint(), density);
    Key key = view.stage.keyAt(pixel);
    boolean onControl = false;
    Chrome chrome = view.chrome;
    if (chrome != null) {
      chrome.point(pixel, down);
      key = chrome.hidesPointer() ? null : key;
      onControl = chrome.hoveredTool() != null || chrome.hoveredFile() != null;
      view.run();
    }
    int cursor = key != null || onControl ? Cursor.HAND_CURSOR : Cursor.DEFAULT_CURSOR;
    if (view.getCursor().getType() != cursor) {
      view.setCursor(Cursor.getPredefinedCursor(cursor));
    }
    return key;
  }

  /** The mouse comes in AWT's own units, each of which may be several device pixels. */
  static Point toPixel(Point place, double density) {
    return new Point(
        (int) Math.floor((place.x + 0.5) * density), (int) Math.floor((place.y + 0.5) * density));
  }
}
