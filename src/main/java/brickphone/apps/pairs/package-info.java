/** Pairs, the memory game. */
@NullMarked
package brickphone.apps.pairs;

import org.jspecify.annotations.NullMarked;
