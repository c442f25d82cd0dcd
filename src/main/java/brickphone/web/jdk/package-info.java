/** Stands in for the parts of the JDK that TeaVM lacks or gets wrong. */
@NullMarked
package brickphone.web.jdk;

import org.jspecify.annotations.NullMarked;
