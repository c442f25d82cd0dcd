/** Follows fingers, the mouse and gamepads, and tells the session what they mean. */
@NullMarked
package brickphone.input;

import org.jspecify.annotations.NullMarked;
