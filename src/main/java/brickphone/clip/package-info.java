/** What is captured: scenes in time, and the game that they show. Other packages encode it. */
@NullMarked
package brickphone.clip;

import org.jspecify.annotations.NullMarked;
