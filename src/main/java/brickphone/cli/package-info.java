/** Arguments and wiring. */
@NullMarked
package brickphone.cli;

import org.jspecify.annotations.NullMarked;
