/** Finds, reads and draws SVG skins, and keeps the drawings. */
@NullMarked
package brickphone.render.skin;

import org.jspecify.annotations.NullMarked;
