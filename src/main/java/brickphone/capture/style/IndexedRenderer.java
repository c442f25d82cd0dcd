package brickphone.capture.style;

import brickphone.core.Scene;
import brickphone.render.lcd.Rect;

/** Paints scenes for the GIF encoder in at most 255 colours. */
public interface IndexedRenderer {
  /** The index that is no colour. */
  byte TRANSPARENT = 0;

  Framing.Layout layout();

  /** Returns the colours as RGB. */
  int[] palette();

  /** Returns the picture, row by row. It is the same array every time. */
  byte[] pixels();

  /** Paints a scene, and returns bounds outside which nothing has changed. */
  Rect paint(long nanos, Scene scene);

  /** Returns whether only a new scene can change the picture. */
  boolean settled();
}
