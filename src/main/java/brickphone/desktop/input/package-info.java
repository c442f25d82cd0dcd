/** Turns AWT's key events, the clipboard and dropped files into the session's input. */
@NullMarked
package brickphone.desktop.input;

import org.jspecify.annotations.NullMarked;
