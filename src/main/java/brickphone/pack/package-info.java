/** Makes an app into one file that a stranger can play. */
@NullMarked
package brickphone.pack;

import org.jspecify.annotations.NullMarked;
