/** Compiles, loads, guards and reloads users' apps. */
@NullMarked
package brickphone.loader;

import org.jspecify.annotations.NullMarked;
