/** The commands, and what each key and button is bound to. */
@NullMarked
package brickphone.controls;

import org.jspecify.annotations.NullMarked;
