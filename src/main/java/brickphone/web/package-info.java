/** The phone as a web page. TeaVM compiles it, with the portable packages, to WebAssembly. */
@NullMarked
package brickphone.web;

import org.jspecify.annotations.NullMarked;
