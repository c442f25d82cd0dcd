/** The list of built-in apps. Each game has a package of its own below this one. */
@NullMarked
package brickphone.apps;

import org.jspecify.annotations.NullMarked;
