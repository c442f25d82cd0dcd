package brickphone.session;

import brickphone.controls.Command;
import brickphone.controls.CommandLabels;
import brickphone.core.Scene;
import brickphone.shell.settings.Settings;
import brickphone.shell.ui.ShellOutput;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Shows and plays a {@link Session}: a window or a page. No call may block. */
public interface Frontend extends ShellOutput {
  /** Comes first, and again whenever a setting changes. */
  void configure(Settings settings);

  /** Returns the commands that this front end's devices can't do. */
  Set<Command> lacking();

  /** Shows the toolbar and the key sheet. They come with the first hint, and at each change. */
  void label(CommandLabels labels);

  void show(Scene scene);

  /** Returns whether the keyboard has ⌘ for Ctrl. */
  boolean isMac();

  /** Shows the advice for the present screen, in parts with {@link Hints#SEPARATOR} between. */
  void hint(String hint);

  /** Says whether text is being entered, so that dead keys and input methods can be let in. */
  void typing(boolean on);

  /** Runs a command that needs a device, such as the window or the clipboard. */
  void run(Command command);

  /** Opens the share panel on the first of these. There is at least one. */
  void share(List<ClipSource> sources);

  /** Returns the address that links lead to, if this front end is a page that others can open. */
  default Optional<String> pageAddress() {
    return Optional.empty();
  }

  /** Hands a text to the system's share sheet where that is the usual way, or else copies it. */
  default void shareText(String text) {
    copyText(text);
  }
}
