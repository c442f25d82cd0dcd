/**
 * One running phone, with its commands and key map. It is handed its storage, captures and front
 * end.
 */
@NullMarked
package brickphone.session;

import org.jspecify.annotations.NullMarked;
