/** Runs slow work off AWT's event thread. */
@NullMarked
package brickphone.desktop.jobs;

import org.jspecify.annotations.NullMarked;
