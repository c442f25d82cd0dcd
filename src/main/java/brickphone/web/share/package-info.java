/** Makes and reads the GIFs and links that carry a game. */
@NullMarked
package brickphone.web.share;

import org.jspecify.annotations.NullMarked;
