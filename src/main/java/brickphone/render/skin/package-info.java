/** Reads SVG skins, and paints the whole phone round its LCD. Opens no window. */
@NullMarked
package brickphone.render.skin;

import org.jspecify.annotations.NullMarked;
