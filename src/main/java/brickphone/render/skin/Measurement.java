package brickphone.render.skin;

import java.util.ArrayList;
import java.util.List;

/**
 * What is learnt from a skin's file before it is drawn.
 *
 * @param warning says what a browser or an editor would draw and JSVG can't, or is ""
 */
record Measurement(SkinGeometry geometry, String warning) {
  List<int[]> toInts() {
    List<int[]> ints = new ArrayList<>(List.of(geometry.toInts()));
    if (!warning.isEmpty()) {
      ints.add(warning.codePoints().toArray());
    }
    return ints;
  }

  static Measurement fromInts(List<int[]> ints) {
    return new Measurement(
        SkinGeometry.fromInts(ints.get(0)),
        ints.size() > 1 ? new String(ints.get(1), 0, ints.get(1).length) : "");
  }
}
