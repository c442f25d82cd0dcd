/** What the phone keeps, as interfaces that each platform implements. */
@NullMarked
package brickphone.shell.storage;

import org.jspecify.annotations.NullMarked;
