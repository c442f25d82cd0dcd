/** Seven Snakes in three apps: one set of rules, and a declaration and a view for each. */
@NullMarked
package brickphone.apps.snake;

import org.jspecify.annotations.NullMarked;
