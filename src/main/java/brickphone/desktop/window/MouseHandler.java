package brickphone.desktop.window;

import brickphone.api.Key;
import brickphone.desktop.overlay.Overlay;
import brickphone.session.Action;
import brickphone.session.Command;
import brickphone.session.Input;
import java.awt.Cursor;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns mouse events into presses of the phone's keys and of the toolbar's buttons. */
final class MouseHandler extends MouseAdapter {
  private static final String BUTTON = "mouse button";
  private static final String TAP = "mouse wheel or right button";

  private final PhoneCanvas canvas;
  private final Consumer<Input> session;
  private final Consumer<Command> commands;
  private final Consumer<String> reveal;
  private boolean down;
  private @Nullable Key heldKey;
  private @Nullable Command heldCommand;
  private double turned;

  private MouseHandler(
      PhoneCanvas canvas,
      Consumer<Input> session,
      Consumer<Command> commands,
      Consumer<String> reveal) {
    this.canvas = canvas;
    this.session = session;
    this.commands = commands;
    this.reveal = reveal;
  }

  static void attach(
      PhoneCanvas canvas,
      Consumer<Input> session,
      Consumer<Command> commands,
      Consumer<String> reveal) {
    MouseHandler mouse = new MouseHandler(canvas, session, commands, reveal);
    canvas.addMouseListener(mouse);
    canvas.addMouseMotionListener(mouse);
    canvas.addMouseWheelListener(mouse);
  }

  @Override
  public void mousePressed(MouseEvent event) {
    if (event.getButton() == MouseEvent.BUTTON3) {
      goBack();
    }
    if (event.getButton() != MouseEvent.BUTTON1) {
      return;
    }
    letGo();
    down = true;
    heldKey = follow(event);
    Overlay overlay = canvas.overlay;
    if (heldKey != null) {
      session.accept(new Input.Press(BUTTON, Action.of(heldKey)));
    } else if (overlay != null) {
      heldCommand = overlay.hoveredCommand();
      String file = overlay.hoveredFile();
      if (overlay.sheetIsOpen()) {
        commands.accept(Command.HELP);
      } else if (heldCommand == Command.REWIND) {
        session.accept(new Input.Press(BUTTON, heldCommand));
      } else if (file != null) {
        reveal.accept(file);
      } else if (!overlay.hidesPointer()) {
        clickScreen(event);
      }
    }
  }

  private void clickScreen(MouseEvent event) {
    Point pixel = canvas.phoneLayer.lcdPixelAt(toPixel(event));
    if (pixel != null) {
      session.accept(new Input.Click(pixel.x, pixel.y));
    }
  }

  private void goBack() {
    if (canvas.overlay != null && canvas.overlay.sheetIsOpen()) {
      commands.accept(Command.HELP);
    } else {
      tap(Action.BACK);
    }
  }

  private void tap(Action action) {
    session.accept(new Input.Press(TAP, action));
    session.accept(new Input.Release(TAP));
  }

  private Point toPixel(MouseEvent event) {
    return toPixel(
        event.getPoint(), canvas.getGraphicsConfiguration().getDefaultTransform().getScaleX());
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    if (event.getButton() != MouseEvent.BUTTON1) {
      return;
    }
    // Rewind has acted for as long as it was held.
    Command clicked = heldCommand == Command.REWIND ? null : heldCommand;
    letGo();
    follow(event);
    if (clicked != null && canvas.overlay != null && clicked == canvas.overlay.hoveredCommand()) {
      commands.accept(clicked);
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
      tap(Action.of(turned < 0 ? Key.SCROLL_UP : Key.SCROLL_DOWN));
    }
    turned %= 1;
  }

  private void letGo() {
    if (heldKey != null || heldCommand == Command.REWIND) {
      session.accept(new Input.Release(BUTTON));
    }
    down = false;
    heldKey = null;
    heldCommand = null;
  }

  /** Shows what the mouse is on, and returns the phone's key if it is on one. */
  private @Nullable Key follow(MouseEvent event) {
    Point pixel = toPixel(event);
    Key key = canvas.phoneLayer.keyAt(pixel);
    boolean onControl = false;
    Overlay overlay = canvas.overlay;
    if (overlay != null) {
      overlay.point(pixel, down);
      key = overlay.hidesPointer() ? null : key;
      onControl = overlay.hoveredCommand() != null || overlay.hoveredFile() != null;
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
