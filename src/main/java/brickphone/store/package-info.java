/** Keeps settings, scores, tunes and paused games on disk. */
@NullMarked
package brickphone.store;

import org.jspecify.annotations.NullMarked;
