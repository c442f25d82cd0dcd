/** The session's storage, in the browser. */
@NullMarked
package brickphone.web.storage;

import org.jspecify.annotations.NullMarked;
