/** The daily game and races against rivals: what is kept of them, and what a race shows. */
@NullMarked
package brickphone.shell.challenge;

import org.jspecify.annotations.NullMarked;
