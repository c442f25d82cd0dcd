/** Reads and checks SVG files, and hands them to JSVG. It knows nothing of phones. */
@NullMarked
package brickphone.render.skin.svg;

import org.jspecify.annotations.NullMarked;
