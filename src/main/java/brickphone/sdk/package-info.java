/** Compiles, loads, supervises and watches users' apps, and reads their pictures. */
@NullMarked
package brickphone.sdk;

import org.jspecify.annotations.NullMarked;
