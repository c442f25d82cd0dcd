/** Paints a frame as an LCD, and a skin round it, into an image. Opens no window. */
@NullMarked
package brickphone.look;

import org.jspecify.annotations.NullMarked;
