package brickphone.capture.style;

import brickphone.core.Scene;
import brickphone.render.lcd.LcdPainter;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.lcd.Rect;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Paints the screen alone for the GIF encoder, in the LCD's exact colours. Unless it has a
 * background, what lies round it is blank LCD, which follows the light.
 */
final class ScreenRenderer implements IndexedRenderer {
  private final LcdPainter lcd;
  private final LcdStyle style;
  private final Framing framing;
  private final Framing.Layout layout;
  private final int[] palette;
  private final byte[] pixels;

  /** The index round the screen, or -1 before the first scene. */
  private byte surround = -1;

  ScreenRenderer(CaptureStyle capture) {
    style = capture.style();
    framing = capture.framing();
    layout = capture.layout();
    lcd = new LcdPainter(style, capture.scale());
    pixels = new byte[layout.width() * layout.height()];
    int[] own = lcd.palette();
    Integer background = framing.background();
    IntStream colours = IntStream.concat(IntStream.of(own[0]), Arrays.stream(own));
    palette =
        background == null || framing.isTransparent()
            ? colours.toArray()
            : IntStream.concat(colours, IntStream.of(background)).toArray();
  }

  @Override
  public Framing.Layout layout() {
    return layout;
  }

  @Override
  public int[] palette() {
    return palette.clone();
  }

  @Override
  public byte[] pixels() {
    return pixels;
  }

  @Override
  public Rect paint(long nanos, Scene scene) {
    Rect changed = lcd.paint(nanos, scene);
    byte wanted = surround(scene);
    if (wanted == surround) {
      return copy(changed);
    }
    surround = wanted;
    Arrays.fill(pixels, surround);
    layout.paintCaption((area, argb) -> layout.fill(pixels, area, indexOf(argb)));
    copy(new Rect(0, 0, lcd.width(), lcd.height()));
    return new Rect(0, 0, layout.width(), layout.height());
  }

  private byte surround(Scene scene) {
    if (framing.background() != null) {
      return framing.isTransparent() ? TRANSPARENT : (byte) (palette.length - 1);
    }
    return indexOf(0xFF000000 | style.background(scene.lit()));
  }

  private byte indexOf(int argb) {
    int index = 1;
    while (palette[index] != argb) {
      index++;
    }
    return (byte) index;
  }

  /** Copies an area of the screen, and returns where that is in the file. */
  private Rect copy(Rect area) {
    Rect placed = area.moved(layout.picture().x(), layout.picture().y());
    byte[] own = lcd.pixels();
    for (int row = 0; row < area.height(); row++) {
      int from = (area.y() + row) * lcd.width() + area.x();
      int to = (placed.y() + row) * layout.width() + placed.x();
      for (int x = 0; x < area.width(); x++) {
        pixels[to + x] = (byte) (own[from + x] + 1);
      }
    }
    return placed;
  }

  @Override
  public boolean settled() {
    return lcd.settled();
  }
}
