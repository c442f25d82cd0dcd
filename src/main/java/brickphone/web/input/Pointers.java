package brickphone.web.input;

import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.render.lcd.Rect;
import brickphone.session.Action;
import brickphone.session.Input;
import brickphone.web.layout.Layout;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Follows each finger, and the mouse. One that lands on or near a key holds it down. One that lands
 * anywhere else swipes, or taps the screen. Places are in device pixels.
 */
public final class Pointers {
  // In CSS pixels.
  private static final double NEAR_MISS = 36;
  private static final double SWIPE = 16;

  /** A swipe turns only when it goes this much further the new way, so a diagonal can't dither. */
  private static final double TURN = 1.5;

  private static final class Finger {
    boolean onKeypad;
    Action.@Nullable PhoneKey held;
    double x;
    double y;
  }

  private final Consumer<Input> session;
  private final BooleanSupplier steering;
  private final Map<Integer, Finger> fingers = new HashMap<>();
  private final Supplier<Layout> layout;

  public Pointers(Consumer<Input> session, BooleanSupplier steering, Supplier<Layout> layout) {
    this.session = session;
    this.steering = steering;
    this.layout = layout;
  }

  public void down(int id, double x, double y) {
    cancel(id);
    Finger finger = new Finger();
    finger.x = x;
    finger.y = y;
    fingers.put(id, finger);
    Key key =
        layout
            .get()
            .keyNear(
                x,
                y,
                Math.min(NEAR_MISS * layout.get().ratio, layout.get().glass.distanceTo(x, y)));
    if (key != null) {
      finger.onKeypad = true;
      hold(finger, Action.of(key));
    }
  }

  public void move(int id, double x, double y) {
    Finger finger = fingers.get(id);
    if (finger == null) {
      return;
    } else if (!finger.onKeypad) {
      swipe(finger, x, y);
      return;
    }
    // In a game a thumb may roll from one digit to another, but never onto a key that pauses.
    Key key = layout.get().keyNear(x, y, 0);
    if (key != null && key.digit() >= 0 && steering.getAsBoolean()) {
      hold(finger, Action.of(key));
    }
  }

  public void up(int id) {
    Finger finger = fingers.get(id);
    if (finger != null
        && finger.held == null
        && layout.get().glass.distanceTo(finger.x, finger.y) == 0) {
      tapScreen(finger);
    }
    cancel(id);
  }

  public void cancel(int id) {
    Finger finger = fingers.remove(id);
    if (finger != null && finger.held != null) {
      session.accept(new Input.Release(finger));
    }
  }

  private void swipe(Finger finger, double x, double y) {
    double across = Math.abs(x - finger.x);
    double down = Math.abs(y - finger.y);
    if (Math.max(across, down) < SWIPE * layout.get().ratio) {
      return;
    }
    boolean turns =
        Math.max(across, down) > TURN * Math.min(across, down) && steering.getAsBoolean();
    if (finger.held == null || turns) {
      Action.PhoneKey sideways = x < finger.x ? Action.LEFT : Action.RIGHT;
      hold(finger, across > down ? sideways : y < finger.y ? Action.UP : Action.DOWN);
    }
    finger.x = x;
    finger.y = y;
  }

  private void tapScreen(Finger finger) {

    Rect screen = layout.get().screen;
    session.accept(
        new Input.Click(
            pixel((finger.x - screen.x()) / screen.width(), Screen.WIDTH),
            pixel((finger.y - screen.y()) / screen.height(), Screen.HEIGHT)));
  }

  private static int pixel(double share, int pixels) {
    return Math.max(0, Math.min(pixels - 1, (int) (share * pixels)));
  }

  private void hold(Finger finger, Action.PhoneKey key) {
    if (!key.equals(finger.held)) {
      if (finger.held != null) {
        session.accept(new Input.Release(finger));
      }
      finger.held = key;
      session.accept(new Input.Press(finger, key));
    }
  }
}
