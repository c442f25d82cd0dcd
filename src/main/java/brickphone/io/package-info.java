/** The one way to read a file, to replace one, and to start a worker thread. */
@NullMarked
package brickphone.io;

import org.jspecify.annotations.NullMarked;
