/** Turns touches, keys and gamepads into the session's inputs. */
@NullMarked
package brickphone.web.input;

import org.jspecify.annotations.NullMarked;
