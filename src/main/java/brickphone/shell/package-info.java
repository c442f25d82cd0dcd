/** The phone's own screens. As deterministic as the core: time and keys come from outside. */
@NullMarked
package brickphone.shell;

import org.jspecify.annotations.NullMarked;
