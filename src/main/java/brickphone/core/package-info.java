/** Runs one app in virtual time. No threads, files, wall clock or AWT. */
@NullMarked
package brickphone.core;

import org.jspecify.annotations.NullMarked;
