/** Messages: writing, sending, the Outbox, and the GIF of a message. */
@NullMarked
package brickphone.shell.messages;

import org.jspecify.annotations.NullMarked;
