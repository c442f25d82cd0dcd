package brickphone.capture.gif;

import brickphone.core.Scene;

/** Says how the GIF encoder is to paint its scenes. */
public interface GifStyle {
  IndexedRenderer renderer();

  /** Returns the width of one LCD pixel. */
  int scale();

  /** Leaves out of a scene what the picture does not show, so that it takes no frame. */
  Scene visible(Scene scene);
}
