package brickphone.desktop.window;

import brickphone.controls.Action;
import brickphone.controls.Command;
import brickphone.desktop.overlay.Overlay;
import brickphone.input.Pointers;
import brickphone.session.Input;
import java.awt.Cursor;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives the mouse's events to the overlay where that is in the way, and else to the phone. */
final class MouseHandler extends MouseAdapter {
  private static final int MOUSE = 0;

  private final PhoneCanvas canvas;
  private final Overlay overlay;
  private final Consumer<Input> session;
  private final Consumer<String> reveal;
  private final Pointers pointers;
  private @Nullable Command pressed;

  MouseHandler(PhoneCanvas canvas, Consumer<Input> session, Consumer<String> reveal) {
    this.canvas = canvas;
    this.overlay = canvas.overlay;
    this.session = session;
    this.reveal = reveal;
    pointers = new Pointers(session, () -> canvas.phoneLayer);
  }

  @Override
  public void mousePressed(MouseEvent event) {
    Point pixel = follow(event);
    Command command = overlay.hoveredCommand();
    String file = overlay.hoveredFile();
    if (overlay.sheetIsOpen()) {
      session.accept(new Input.Run(Command.HELP));
    } else if (event.getButton() == MouseEvent.BUTTON3) {
      session.accept(new Input.Run(Action.BACK));
    } else if (event.getButton() != MouseEvent.BUTTON1) {
      return;
    } else if (command != null) {
      pressed = command;
      if (command.actsWhileHeld()) {
        session.accept(new Input.Press(MOUSE, command));
      }
    } else if (file != null) {
      reveal.accept(file);
    } else if (isOnKey(pixel)
        || (!overlay.hidesPointer() && pointers.clickAt(pixel.x, pixel.y) != null)) {
      pointers.down(MOUSE, pixel.x, pixel.y);
    }
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    if (event.getButton() != MouseEvent.BUTTON1) {
      return;
    }
    follow(event);
    pointers.up(MOUSE);
    if (pressed != null && pressed.actsWhileHeld()) {
      session.accept(new Input.Release(MOUSE));
    } else if (pressed != null && pressed == overlay.hoveredCommand()) {
      session.accept(new Input.Run(pressed));
    }
    pressed = null;
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    Point pixel = follow(event);
    pointers.move(MOUSE, pixel.x, pixel.y);
  }

  @Override
  public void mouseMoved(MouseEvent event) {
    follow(event);
  }

  @Override
  public void mouseExited(MouseEvent event) {
    overlay.point(null, false);
    canvas.run();
  }

  @Override
  public void mouseWheelMoved(MouseWheelEvent event) {
    pointers.wheel(overlay.sheetIsOpen() ? 0 : event.getPreciseWheelRotation());
  }

  /** Shows what the mouse is on, and returns its place in device pixels. */
  private Point follow(MouseEvent event) {
    double density = canvas.getGraphicsConfiguration().getDefaultTransform().getScaleX();
    Point pixel = toPixel(event.getPoint(), density);
    overlay.point(pixel, (event.getModifiersEx() & MouseEvent.BUTTON1_DOWN_MASK) != 0);
    canvas.run();
    boolean onControl = overlay.hoveredCommand() != null || overlay.hoveredFile() != null;
    int cursor = onControl || isOnKey(pixel) ? Cursor.HAND_CURSOR : Cursor.DEFAULT_CURSOR;
    if (canvas.getCursor().getType() != cursor) {
      canvas.setCursor(Cursor.getPredefinedCursor(cursor));
    }
    return pixel;
  }

  private boolean isOnKey(Point pixel) {
    return !overlay.hidesPointer() && canvas.phoneLayer.keyAt(pixel.x, pixel.y, false) != null;
  }

  /** The mouse comes in AWT's own units, each of which may be several device pixels. */
  static Point toPixel(Point place, double density) {
    return new Point(
        (int) Math.floor((place.x + 0.5) * density), (int) Math.floor((place.y + 0.5) * density));
  }
}
