package brickphone.web;

import brickphone.render.lcd.Rect;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * Hands pixels and samples to the script through memory that both can see. Copying an array costs a
 * call for each element.
 */
final class Transfer {
  private static final ByteBuffer SHARED = ByteBuffer.allocateDirect(1 << 18);

  private Transfer() {}

  /** Returns a view of the bytes, which holds until the next transfer. */
  static Int8Array of(byte[] bytes) {
    SHARED.clear();
    SHARED.put(bytes);
    return view(bytes.length);
  }

  /** Draws an area of a picture on a canvas, in strips that fit the shared memory. */
  static void draw(
      Browser browser, String canvas, byte[] indices, int stride, int[] palette, Rect area) {
    int[] rgba =
        IntStream.of(palette)
            .map(argb -> Integer.reverseBytes(Integer.rotateLeft(argb, 8)))
            .toArray();
    for (int top = area.y(), rows; top < area.bottom(); top += rows) {
      rows = Math.min(area.bottom() - top, SHARED.capacity() / area.width());
      SHARED.clear();
      for (int y = top; y < top + rows; y++) {
        SHARED.put(indices, y * stride + area.x(), area.width());
      }
      browser.drawPixels(canvas, view(rows * area.width()), rgba, area.x(), top, area.width());
    }
  }

  private static Int8Array view(int length) {
    Int8Array all = Int8Array.fromJavaBuffer(SHARED);
    return new Int8Array(all.getBuffer(), all.getByteOffset(), length);
  }
}
