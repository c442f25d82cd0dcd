/** The window, keyboard, mouse, clipboard, speaker and gamepads. */
@NullMarked
package brickphone.desktop;

import org.jspecify.annotations.NullMarked;
