/** The share panel, in which a clip is trimmed, framed and saved. It loads when it first opens. */
@NullMarked
package brickphone.desktop.share;

import org.jspecify.annotations.NullMarked;
