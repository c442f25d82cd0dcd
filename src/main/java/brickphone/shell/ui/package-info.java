/** The page stack, and the kinds of page and widget that all screens are built from. */
@NullMarked
package brickphone.shell.ui;

import org.jspecify.annotations.NullMarked;
