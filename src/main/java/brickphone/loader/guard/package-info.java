/** Stops an app that hangs, fills the memory or tries to end the program. */
@NullMarked
package brickphone.loader.guard;

import org.jspecify.annotations.NullMarked;
