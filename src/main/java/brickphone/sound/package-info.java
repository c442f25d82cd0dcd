/** Turns tunes into samples and WAV files. Opens no device. */
@NullMarked
package brickphone.sound;

import org.jspecify.annotations.NullMarked;
