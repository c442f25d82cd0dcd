/** The idle screen, dialling, the main menu and Settings. */
@NullMarked
package brickphone.shell.menu;

import org.jspecify.annotations.NullMarked;
