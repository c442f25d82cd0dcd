/** Encodes scenes as the bytes of a GIF. */
@NullMarked
package brickphone.capture.gif;

import org.jspecify.annotations.NullMarked;
