package brickphone.desktop.window;

import brickphone.api.Key;
import brickphone.core.Scene;
import brickphone.desktop.overlay.WindowLayout;
import brickphone.input.Pointers;
import brickphone.render.lcd.Rect;
import brickphone.render.phone.PhonePainter;
import brickphone.render.phone.SkinImage;
import brickphone.render.skin.PhoneImage;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The window's lower layer: keeps the phone centred and up to date, in device pixels. */
public final class PhoneLayer implements Pointers.Surface {
  /** The eye sees no steps in a fade at this pace, which costs half as much as a display's. */
  private static final long FRAME_NANOS = 25_000_000;

  private static final int[] SHAKE_X = {2, -1, 1, -2};
  private static final int[] SHAKE_Y = {0, 1, -1, 0};

  private final Consumer<Rectangle> damage;
  private @Nullable PhonePainter picture;
  private @Nullable BufferedImage image;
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

  public void show(Scene scene) {
    this.scene = scene;
  }

  boolean showsSkin() {
    return picture != null && picture.skin() != null;
  }

  /** Takes a picture, which must then be placed. */
  void set(PhonePainter next) {
    picture = next;
    image = PhoneImage.of(next);
  }

  /** Takes the picture away, until the next one is set. */
  void clear() {
    picture = null;
    image = null;
    damageAll();
  }

  /**
   * Centres the picture. An LCD alone stays sharp. A whole phone is stretched to a height, which
   * may not be its own while a new one is being made.
   */
  void place(int phoneHeight, WindowLayout layout) {
    if (picture == null) {
      return;
    }
    damageAll();
    unit = layout.unit();
    int height = showsSkin() ? phoneHeight : picture.size().height();
    double zoom = (double) height / picture.size().height();
    int width = (int) Math.round(picture.size().width() * zoom);
    Rectangle room = layout.phoneArea();
    int top = (room.height - height) / 2;
    if (top < -height / 20) {
      // More than its ends must go, and its screen matters most.
      int centred =
          (int)
              (room.height / 2.0 - (picture.screen().y() + picture.screen().bottom()) / 2.0 * zoom);
      top = Math.max(room.height - height, Math.min(0, centred));
    }
    bounds = new Rectangle(room.x + (room.width - width) / 2, room.y + top, width, height);
    damageAll();
  }

  public void shake(Duration length) {
    shakeUntil = System.nanoTime() + length.toNanos();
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
    for (Rect changed : picture.paint(now, scene)) {
      Rectangle area = new Rectangle(changed.x(), changed.y(), changed.width(), changed.height());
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
      g.drawImage(image, bounds.x, bounds.y, bounds.width, bounds.height, null);
    } else {
      g.drawImage(image, bounds.x + shake.x, bounds.y + shake.y, null);
    }
  }

  /** A mouse is exact, so it has no near misses. */
  @Override
  public @Nullable Key keyAt(double x, double y, boolean landing) {
    SkinImage skin = picture == null ? null : picture.skin();
    if (skin == null || !bounds.contains(x, y)) {
      return null;
    }
    double zoom = (double) skin.height() / bounds.height;
    return skin.keyAt((int) ((x - bounds.x) * zoom), (int) ((y - bounds.y) * zoom)).orElse(null);
  }

  @Override
  public Rect screen() {
    if (picture == null) {
      return Rect.EMPTY;
    }
    double zoom = (double) bounds.height / picture.size().height();
    Rect screen = picture.screen();
    return new Rect(
        bounds.x + (int) (screen.x() * zoom),
        bounds.y + (int) (screen.y() * zoom),
        (int) (screen.width() * zoom),
        (int) (screen.height() * zoom));
  }

  @Override
  public double ratio() {
    return unit;
  }

  private boolean isStretched(PhonePainter shown) {
    return shown.size().height() != bounds.height;
  }

  private void damageAll() {
    Rectangle reach = new Rectangle(bounds);
    int swing = (int) Math.ceil(2 * unit);
    reach.grow(swing, swing);
    damage.accept(reach);
  }
}
