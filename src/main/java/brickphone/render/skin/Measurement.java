package brickphone.render.skin;

import brickphone.render.phone.SkinGeometry;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * What is learnt from a skin's file before it is drawn.
 *
 * @param warning says what a browser or an editor would draw and JSVG can't, or is ""
 */
record Measurement(SkinGeometry geometry, String warning) {
  List<int[]> toInts() {
    int[] bits = {
      Float.floatToIntBits(geometry.pageWidth()), Float.floatToIntBits(geometry.pageHeight()),
      Float.floatToIntBits(geometry.lcdX()), Float.floatToIntBits(geometry.lcdY()),
      Float.floatToIntBits(geometry.lcdWidth()), Float.floatToIntBits(geometry.lcdHeight())
    };
    List<int[]> ints = new ArrayList<>(List.of(bits));
    if (!warning.isEmpty()) {
      ints.add(warning.codePoints().toArray());
    }
    return ints;
  }

  static Measurement fromInts(List<int[]> ints) {
    ByteBuffer bits = ByteBuffer.allocate(ints.get(0).length * Integer.BYTES);
    bits.asIntBuffer().put(ints.get(0));
    FloatBuffer in = bits.asFloatBuffer();
    return new Measurement(
        new SkinGeometry(in.get(), in.get(), in.get(), in.get(), in.get(), in.get()),
        ints.size() > 1 ? new String(ints.get(1), 0, ints.get(1).length) : "");
  }
}
