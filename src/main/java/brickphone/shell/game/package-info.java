/** The screens round a game: its menu, play, rewind, results and replays. */
@NullMarked
package brickphone.shell.game;

import org.jspecify.annotations.NullMarked;
