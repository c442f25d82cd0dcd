/** Fits a skin to the browser's window. */
@NullMarked
package brickphone.web.layout;

import org.jspecify.annotations.NullMarked;
