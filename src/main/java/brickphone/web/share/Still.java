package brickphone.web.share;

import brickphone.capture.style.CaptureStyle;
import brickphone.capture.style.Framing;
import brickphone.capture.style.IndexedRenderer;
import brickphone.core.Scene;
import brickphone.render.lcd.Rect;
import brickphone.render.phone.Handset;
import brickphone.render.phone.PhonePainter;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Paints one scene in full colour, for the browser to encode as a PNG. */
final class Still {
  private Still() {}

  /** Returns the picture's width as four bytes, and then its pixels as RGBA. */
  static byte[] paint(Scene scene, CaptureStyle style) {
    Handset phone = style.phone();
    int[] pixels = phone == null ? screen(scene, style.renderer()) : phone(scene, phone, style);
    ByteBuffer bytes = ByteBuffer.allocate((1 + pixels.length) * Integer.BYTES);
    bytes.putInt(style.layout().width());
    for (int argb : pixels) {
      bytes.putInt(Integer.rotateLeft(argb, Byte.SIZE));
    }
    return bytes.array();
  }

  private static int[] screen(Scene scene, IndexedRenderer renderer) {
    renderer.paint(0, scene);
    int[] palette = renderer.palette();
    int[] pixels = new int[renderer.pixels().length];
    Arrays.setAll(pixels, at -> palette[renderer.pixels()[at] & 0xFF]);
    return pixels;
  }

  private static int[] phone(Scene scene, Handset phone, CaptureStyle style) {
    PhonePainter painter = PhonePainter.of(style.draw(phone), style.style(), style.scale());
    painter.paint(0, scene);
    Framing.Layout file = style.layout();
    int[] pixels = new int[file.width() * file.height()];
    Rect place = file.picture();
    for (int y = 0; y < place.height(); y++) {
      int row = (place.y() + y) * file.width();
      System.arraycopy(painter.pixels(), y * place.width(), pixels, row + place.x(), place.width());
    }
    file.paintCaption(
        (area, argb) -> {
          for (int y = area.y(); y < area.bottom(); y++) {
            Arrays.fill(pixels, y * file.width() + area.x(), y * file.width() + area.right(), argb);
          }
        });
    return pixels;
  }
}
