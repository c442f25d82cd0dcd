/** The phone's settings: their declarations and their values. */
@NullMarked
package brickphone.shell.settings;

import org.jspecify.annotations.NullMarked;
