package brickphone.input;

import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.controls.Action;
import brickphone.render.lcd.Rect;
import brickphone.session.Input;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Follows each finger, and the mouse. One that lands on a key holds it down. One that lands
 * anywhere else swipes, or taps the screen. Places are in device pixels.
 */
public final class Pointers {
  /** The phone as a front end has laid it out. */
  public interface Surface {
    /** Returns the key at a place. A finger that is landing may miss it by a little. */
    @Nullable Key keyAt(double x, double y, boolean landing);

    Rect screen();

    /** Returns the device pixels in a point, or in a CSS pixel. */
    double ratio();
  }

  // In points.
  private static final double SWIPE = 16;
  private static final double SCREEN_RIM = 8;

  /** A swipe turns only when it goes this much further the new way, so a diagonal can't dither. */
  private static final double TURN = 1.5;

  private static final class Pointer {
    boolean onKeypad;
    Action.@Nullable PhoneKey held;
    double x;
    double y;
  }

  private final Consumer<Input> session;
  private final Supplier<Surface> surface;
  private final Map<Integer, Pointer> pointers = new HashMap<>();
  private double turned;

  public Pointers(Consumer<Input> session, Supplier<Surface> surface) {
    this.session = session;
    this.surface = surface;
  }

  public void down(int id, double x, double y) {
    cancel(id);
    Pointer pointer = new Pointer();
    pointer.x = x;
    pointer.y = y;
    pointers.put(id, pointer);
    Key key = surface.get().keyAt(x, y, /* landing= */ true);
    if (key != null) {
      pointer.onKeypad = true;
      hold(pointer, Action.of(key));
    }
  }

  public void move(int id, double x, double y) {
    Pointer pointer = pointers.get(id);
    if (pointer != null && pointer.onKeypad) {
      // A thumb may roll from one key to another, but never onto a key that pauses.
      Key key = surface.get().keyAt(x, y, /* landing= */ false);
      if (key != null && key.player() > 0) {
        hold(pointer, Action.of(key));
      }
    } else if (pointer != null) {
      swipe(pointer, x, y);
    }
  }

  public void up(int id) {
    Pointer pointer = pointers.get(id);
    Input click = pointer == null || pointer.held != null ? null : clickAt(pointer.x, pointer.y);
    if (click != null) {
      session.accept(click);
    }
    cancel(id);
  }

  /** Returns a click on the LCD's nearest pixel, unless the place is beyond the screen's rim. */
  public @Nullable Input clickAt(double x, double y) {
    Rect screen = surface.get().screen();
    int column = pixel(x - screen.x(), screen.width(), Screen.WIDTH);
    int row = pixel(y - screen.y(), screen.height(), Screen.HEIGHT);
    return column < 0 || row < 0 ? null : new Input.Click(column, row);
  }

  public void cancel(int id) {
    Pointer pointer = pointers.remove(id);
    if (pointer != null && pointer.held != null) {
      session.accept(new Input.Release(pointer));
    }
  }

  /** Scrolls by a wheel's notches, of which a touchpad sends fractions. */
  public void wheel(double notches) {
    turned += notches;
    if (Math.abs(turned) >= 1) {
      session.accept(new Input.Run(Action.of(turned < 0 ? Key.SCROLL_UP : Key.SCROLL_DOWN)));
      turned = 0;
    }
  }

  private void swipe(Pointer pointer, double x, double y) {
    double across = Math.abs(x - pointer.x);
    double down = Math.abs(y - pointer.y);
    if (Math.max(across, down) < SWIPE * surface.get().ratio()) {
      return;
    }
    if (pointer.held == null || Math.max(across, down) > TURN * Math.min(across, down)) {
      Action.PhoneKey sideways = x < pointer.x ? Action.LEFT : Action.RIGHT;
      hold(pointer, across > down ? sideways : y < pointer.y ? Action.UP : Action.DOWN);
    }
    pointer.x = x;
    pointer.y = y;
  }

  private int pixel(double offset, int length, int pixels) {
    double rim = SCREEN_RIM * surface.get().ratio();
    int nearest = Math.max(0, Math.min(pixels - 1, (int) (offset / length * pixels)));
    return offset < -rim || offset >= length + rim ? -1 : nearest;
  }

  private void hold(Pointer pointer, Action.PhoneKey key) {
    Action.PhoneKey before = pointer.held;
    pointer.held = key;
    if (!key.equals(before)) {
      session.accept(
          before == null ? new Input.Press(pointer, key) : new Input.Slide(pointer, key));
    }
  }
}
