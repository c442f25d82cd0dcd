/** The pictures that end a game. */
@NullMarked
package brickphone.shell.result;

import org.jspecify.annotations.NullMarked;
