/** What the window draws round the phone: toolbar, status line and key sheet. */
@NullMarked
package brickphone.desktop.overlay;

import org.jspecify.annotations.NullMarked;
