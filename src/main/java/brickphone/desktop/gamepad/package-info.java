/** Gamepads, through a small JNA binding to SDL3. */
@NullMarked
package brickphone.desktop.gamepad;

import org.jspecify.annotations.NullMarked;
