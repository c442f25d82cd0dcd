/** Star Dart, a side-scrolling shooter of eight levels. */
@NullMarked
package brickphone.apps.shooter;

import org.jspecify.annotations.NullMarked;
