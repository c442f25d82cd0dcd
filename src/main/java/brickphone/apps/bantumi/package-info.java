/** Bantumi, the bean game also known as Kalah. */
@NullMarked
package brickphone.apps.bantumi;

import org.jspecify.annotations.NullMarked;
