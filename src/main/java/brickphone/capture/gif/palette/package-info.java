/** Brings a picture of many colours down to the few of a GIF. */
@NullMarked
package brickphone.capture.gif.palette;

import org.jspecify.annotations.NullMarked;
