/** The Tones menu: the Composer, and the tunes that the phone keeps. */
@NullMarked
package brickphone.shell.composer;

import org.jspecify.annotations.NullMarked;
