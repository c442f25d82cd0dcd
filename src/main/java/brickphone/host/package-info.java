/** The live loop: ties the wall clock, input and outputs to the phone. */
@NullMarked
package brickphone.host;

import org.jspecify.annotations.NullMarked;
