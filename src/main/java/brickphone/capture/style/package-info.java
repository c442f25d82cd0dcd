/** Says what a capture looks like, and paints its scenes in at most 255 colours. */
@NullMarked
package brickphone.capture.style;

import org.jspecify.annotations.NullMarked;
