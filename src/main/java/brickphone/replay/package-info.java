/** Reads, writes and plays replays: a game as its app, options, seed and timed keys. */
@NullMarked
package brickphone.replay;

import org.jspecify.annotations.NullMarked;
