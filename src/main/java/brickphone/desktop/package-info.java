/** The AWT front end, which its subpackages make up. */
@NullMarked
package brickphone.desktop;

import org.jspecify.annotations.NullMarked;
