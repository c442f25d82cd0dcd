/** Plays the buzzer through the computer's sound device. */
@NullMarked
package brickphone.desktop.audio;

import org.jspecify.annotations.NullMarked;
