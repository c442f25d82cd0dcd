package brickphone.web.layout;

import brickphone.api.Key;
import brickphone.input.Pointers;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.lcd.Rect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the skin, the LCD and the keys are, in device pixels. The LCD always has a whole scale. On
 * a smartphone the skin gives up its edges for larger keys, or is cut in two when held sideways.
 */
public final class Layout implements Pointers.Surface {
  /** What is kept round the glass and the keys, in a skin's units. */
  private static final double MARGIN = 7;

  /** The band above that margin where a handset bears its name. */
  private static final double NAME_BAND = 38;

  /** A phone this wide, in CSS pixels, is large enough for thumbs without cropping. */
  private static final double COMFORTABLE_WIDTH = 440;

  /** A skin that is this many times as tall as it is wide is chosen for its outline. */
  private static final double SLIM_SHAPE = 2;

  /** Rows of keys this far apart, in CSS pixels, suit thumbs, since a near miss counts. */
  private static final double LEAST_ROW_PITCH = 36;

  /** How much wider than the window a skin may be, if that gives the LCD its next scale. */
  private static final double OVERHANG = 1.06;

  /** Below this the LCD has no grid or shadow. */
  private static final int SMALLEST_GOOD_SCALE = 3;

  /** How far a finger may miss a key, in CSS pixels. */
  private static final double NEAR_MISS = 36;

  private static final double SIDEWAYS_SHAPE = 1.25;
  private static final double SIDEWAYS_SCREEN_SHARE = 0.55;

  public final List<Panel> panels;
  public final Outline glass;
  public final int scale;

  private final Rect screen;
  private final double ratio;
  private final WebSkin skin;
  private final LcdStyle style;
  private final List<Outline> keys;

  public Layout(WebSkin skin, LcdStyle style, Viewport viewport) {
    this.skin = skin;
    this.style = style;
    ratio = viewport.ratio();
    Box area = viewport.area();
    boolean sideways = viewport.touch() && area.width() > SIDEWAYS_SHAPE * area.height();
    panels = sideways ? sideways(area) : List.of(upright(viewport));
    glass = skin.glass().on(panels.get(0));
    keys = skin.keys().stream().map(key -> key.on(panels.get(panels.size() - 1))).toList();
    scale = scaleAt(panels.get(0).zoom());
    Box around = glass.bounds();
    screen =
        new Rect(
            (int) Math.round(around.x() + (around.width() - style.width(scale)) / 2),
            (int) Math.round(around.y() + (around.height() - style.height(scale)) / 2),
            style.width(scale),
            style.height(scale));
  }

  public Outline key(Key key) {
    return keys.get(key.ordinal());
  }

  @Override
  public Rect screen() {
    return screen;
  }

  @Override
  public double ratio() {
    return ratio;
  }

  @Override
  public @Nullable Key keyAt(double x, double y, boolean landing) {
    Key nearest = null;
    double least = landing ? Math.min(NEAR_MISS * ratio, glass.distanceTo(x, y)) : 0;
    for (Key key : Key.values()) {
      double distance = key(key).distanceTo(x, y);
      if (distance <= least) {
        nearest = key;
        least = distance;
      }
    }
    return nearest;
  }

  private Panel upright(Viewport viewport) {
    Box area = viewport.area();
    Box page = skin.page();
    Box needed = keypad().union(skin.glass().bounds()).grown(MARGIN);
    double zoom = page.zoomToFit(area.width(), area.height());
    double most = needed.zoomToFit(area.width(), area.height());
    double comfortable = COMFORTABLE_WIDTH * ratio / page.width();
    boolean cramped = viewport.touch() && zoom < comfortable && !staysWhole(snapped(zoom));
    if (cramped) {
      zoom = Math.max(zoom, Math.min(most, Math.min(comfortable, area.width() / page.width())));
    }
    double next = zoomFor(scaleAt(zoom) + 1);
    boolean worthCropping = cramped ? next <= zoom * OVERHANG : scaleAt(zoom) < SMALLEST_GOOD_SCALE;
    if (worthCropping && next <= most) {
      zoom = next;
    } else if (!cramped) {
      zoom = snapped(zoom);
    }
    // The top goes first, since it holds nothing but the earpiece.
    double width = Math.min(page.width(), area.width() / zoom);
    double height = Math.min(page.height(), area.height() / zoom);
    double top = Math.max(0, Math.min(needed.y(), page.height() - height));
    double middle = area.y() + area.height() / 2;
    if (top > 0 && top > needed.y() - NAME_BAND) {
      // Half a name looks broken, so all of it goes, and the cut stays at the window's edge.
      top = needed.y();
      height = Math.min(height, page.height() - top);
      middle = area.y() + height * zoom / 2;
    }
    Box part = new Box((page.width() - width) / 2, top, width, height);
    return Panel.centredAt(area.x() + area.width() / 2, middle, part, zoom);
  }

  private boolean staysWhole(double zoom) {
    Box five = skin.keys().get(Key.FIVE.ordinal()).bounds();
    Box eight = skin.keys().get(Key.EIGHT.ordinal()).bounds();
    return skin.page().height() > SLIM_SHAPE * skin.page().width()
        && (eight.y() - five.y()) * zoom >= LEAST_ROW_PITCH * ratio;
  }

  private List<Panel> sideways(Box area) {
    Box left = skin.glass().bounds().grown(MARGIN / 2);
    Box right = keypad().grown(MARGIN);
    double leftZoom = snapped(left.zoomToFit(SIDEWAYS_SCREEN_SHARE * area.width(), area.height()));
    double leftWidth = left.width() * leftZoom;
    double rightZoom = right.zoomToFit(0.97 * area.width() - leftWidth, area.height());
    double rightWidth = right.width() * rightZoom;
    double gap = (area.width() - leftWidth - rightWidth) / 3;
    double middle = area.y() + area.height() / 2;
    return List.of(
        Panel.centredAt(area.x() + gap + leftWidth / 2, middle, left, leftZoom),
        Panel.centredAt(area.right() - gap - rightWidth / 2, middle, right, rightZoom));
  }

  private Box keypad() {
    return skin.keys().stream().map(Outline::bounds).reduce(Box::union).orElseThrow();
  }

  /** Shrinks a zoom until the LCD fills the glass. */
  private double snapped(double zoom) {
    return Math.min(zoom, zoomFor(scaleAt(zoom)));
  }

  /** Returns the largest scale that the glass holds at a zoom, and 1 if it holds none. */
  private int scaleAt(double zoom) {
    Box room = skin.glass().bounds();
    return style.scaleWithin(room.width() * zoom, room.height() * zoom);
  }

  /** Returns the zoom at which the glass holds a scale, with a rim of one of its pixels. */
  private double zoomFor(int wanted) {
    Box room = skin.glass().bounds();
    return style.zoomToHold(wanted, room.width(), room.height());
  }
}
