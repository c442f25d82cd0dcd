/** Paints a frame as LCD pixels, for the window and for captures alike. */
@NullMarked
package brickphone.render.lcd;

import org.jspecify.annotations.NullMarked;
