/** The window, its size and place, and the phone's picture in it. */
@NullMarked
package brickphone.desktop.window;

import org.jspecify.annotations.NullMarked;
