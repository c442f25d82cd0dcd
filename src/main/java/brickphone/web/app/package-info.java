/** Runs a packed app in its page. */
@NullMarked
package brickphone.web.app;

import org.jspecify.annotations.NullMarked;
