/** What the commands show in a terminal: their progress, and what was mistyped. */
@NullMarked
package brickphone.cli.terminal;

import org.jspecify.annotations.NullMarked;
