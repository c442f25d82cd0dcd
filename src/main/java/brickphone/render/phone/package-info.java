/** Paints the whole phone, from a skin's pixels. JSVG or a browser draws those. */
@NullMarked
package brickphone.render.phone;

import org.jspecify.annotations.NullMarked;
