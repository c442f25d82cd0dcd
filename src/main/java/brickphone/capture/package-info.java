/** Writes capture files: GIF, PNG, WAV and MP4. */
@NullMarked
package brickphone.capture;

import org.jspecify.annotations.NullMarked;
