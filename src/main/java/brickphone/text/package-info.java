/** Reads what people type and save, and tells them plainly what is wrong with it. */
@NullMarked
package brickphone.text;

import org.jspecify.annotations.NullMarked;
