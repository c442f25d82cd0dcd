package brickphone.desktop.window;

import brickphone.api.Key;
import brickphone.core.Scene;
import brickphone.desktop.overlay.WindowLayout;
import brickphone.input.Pointers;
import brickphone.render.lcd.Rect;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The window's lower layer: keeps the phone centred and up to date, in device pixels. */
final class PhoneLayer implements Pointers.Surface {
  /** The eye sees no steps in a fade at this pace, which costs half as much as a display's. */
  private static final long FRAME_NANOS = 25_000_000;

  private static final int[] SHAKE_X = {2, -1, 1, -2};
  private static final int[] SHAKE_Y = {0, 1, -1, 0};

  private final Consumer<Rectangle> damage;
  private @Nullable PhonePicture picture;
  private @Nullable Scene scene;
  private Rectangle bounds = new Rectangle();
  private Point shake = new Point();
  private long shakeUntil;
  private boolean shaking;
  private double unit = 1;

  PhoneLayer(Consumer<Rectangle> damage) {
    this.damage = damage;
  }

  boolean isSet() {
    return picture != null && scene != null;
  }

  void show(Scene scene) {
    this.scene = scene;
  }

  void set(PhonePicture picture, WindowLayout layout) {
    this.picture = picture;
    stretch(picture.image().getHeight(), layout);
  }

  /** Takes the picture away, until the next one is set. */
  void clear() {
    picture = null;
    damageAll();
  }

  /** Centres the picture. A whole phone is stretched to a height, and an LCD alone stays sharp. */
  void place(int phoneHeight, WindowLayout layout) {
    if (picture != null) {
      boolean whole = picture instanceof PhonePicture.WholePhone;
      stretch(whole ? phoneHeight : picture.image().getHeight(), layout);
    }
  }

  /** Shows the picture at a height, which may not be its own while a new one is being made. */
  private void stretch(int height, WindowLayout layout) {
    if (picture == null) {
      return;
    }
    damageAll();
    unit = layout.unit();
    BufferedImage image = picture.image();
    double zoom = (double) height / image.getHeight();
    int width = (int) Math.round(image.getWidth() * zoom);
    Rectangle room = layout.phoneArea();
    int top = (room.height - height) / 2;
    if (top < 0) {
      // The phone is cropped, and its screen matters most.
      int centred = (int) (room.height / 2.0 - picture.screen().getCenterY() * zoom);
      top = Math.max(room.height - height, Math.min(0, centred));
    }
    bounds = new Rectangle(room.x + (room.width - width) / 2, room.y + top, width, height);
    damageAll();
  }

  void shakeUntil(long nanos) {
    shakeUntil = nanos;
    shaking = true;
  }

  /** Lets time pass, and returns the nanoseconds until the picture next changes by itself. */
  long advance(long now) {
    if (picture == null || scene == null) {
      return Long.MAX_VALUE;
    }
    shaking &= shakeUntil - now > 0;
    int beat = Math.floorMod(now / FRAME_NANOS, SHAKE_X.length);
    Point next =
        shaking
            ? new Point((int) (SHAKE_X[beat] * unit), (int) (SHAKE_Y[beat] * unit))
            : new Point();
    if (!next.equals(shake)) {
      shake = next;
      damageAll();
    }
    for (Rectangle changed : picture.paint(scene, now)) {
      Rectangle area = new Rectangle(changed);
      area.translate(bounds.x + shake.x, bounds.y + shake.y);
      damage.accept(isStretched(picture) ? bounds : area);
    }
    return shaking || !picture.settled() ? FRAME_NANOS : Long.MAX_VALUE;
  }

  void paint(Graphics2D g) {
    if (picture == null || scene == null) {
      return;
    }
    if (isStretched(picture)) {
      g.setRenderingHint(
          RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
      g.drawImage(picture.image(), bounds.x, bounds.y, bounds.width, bounds.height, null);
    } else {
      g.drawImage(picture.image(), bounds.x + shake.x, bounds.y + shake.y, null);
    }
  }

  /** A mouse is exact, so it has no near misses. */
  @Override
  public @Nullable Key keyAt(double x, double y, boolean landing) {
    if (picture == null || !bounds.contains(x, y)) {
      return null;
    }
    double zoom = (double) picture.image().getHeight() / bounds.height;
    return picture.keyAt((int) ((x - bounds.x) * zoom), (int) ((y - bounds.y) * zoom));
  }

  @Override
  public Rect screen() {
    if (picture == null) {
      return Rect.EMPTY;
    }
    double zoom = (double) bounds.height / picture.image().getHeight();
    Rectangle screen = picture.screen();
    return new Rect(
        bounds.x + (int) (screen.x * zoom),
        bounds.y + (int) (screen.y * zoom),
        (int) (screen.width * zoom),
        (int) (screen.height * zoom));
  }

  @Override
  public double ratio() {
    return unit;
  }

  private boolean isStretched(PhonePicture shown) {
    return shown.image().getHeight() != bounds.height;
  }

  private void damageAll() {
    Rectangle reach = new Rectangle(bounds);
    int swing = (int) Math.ceil(2 * unit);
    reach.grow(swing, swing);
    damage.accept(reach);
  }
}
