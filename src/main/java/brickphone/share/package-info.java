/** The files that people open, drop or paste. */
@NullMarked
package brickphone.share;

import org.jspecify.annotations.NullMarked;
