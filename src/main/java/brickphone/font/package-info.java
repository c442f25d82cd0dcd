/** The glyphs of the pixel fonts. */
@NullMarked
package brickphone.font;

import org.jspecify.annotations.NullMarked;
