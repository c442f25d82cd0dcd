/**
 * Writes what the phone shows and plays as GIF, PNG and MP4, and reads a replay back from a GIF.
 */
@NullMarked
package brickphone.capture;

import org.jspecify.annotations.NullMarked;
