/** Ringtones as notes, read from and written as RTTTL and Composer text. */
@NullMarked
package brickphone.ringtone;

import org.jspecify.annotations.NullMarked;
