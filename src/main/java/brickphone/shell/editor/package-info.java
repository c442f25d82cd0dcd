/** The text editor, with multi-tap and predictive text. */
@NullMarked
package brickphone.shell.editor;

import org.jspecify.annotations.NullMarked;
