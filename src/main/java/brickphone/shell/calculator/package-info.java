/** The Calculator. */
@NullMarked
package brickphone.shell.calculator;

import org.jspecify.annotations.NullMarked;
