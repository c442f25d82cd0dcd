/** Runs on the JVM, and builds the page. */
@NullMarked
package brickphone.web.build;

import org.jspecify.annotations.NullMarked;
