/** All that an app sees, and the only public Java API. Start at {@link brickphone.api.App}. */
@NullMarked
package brickphone.api;

import org.jspecify.annotations.NullMarked;
