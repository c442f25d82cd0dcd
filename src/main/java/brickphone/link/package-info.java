/** Links that hold a whole game. */
@NullMarked
package brickphone.link;

import org.jspecify.annotations.NullMarked;
