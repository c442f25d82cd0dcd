package brickphone.session;

import brickphone.api.Tune;
import brickphone.controls.Command;
import brickphone.controls.KeyMap;
import brickphone.core.Scene;
import brickphone.shell.settings.Settings;
import java.time.Duration;
import java.util.List;

/** Shows and plays a {@link Session}: a window or a page. No call may block. */
public interface Frontend {
  /** Comes first, and again whenever a setting changes. */
  void configure(Settings settings, KeyMap keys);

  void show(Scene scene);

  /** Returns whether the keyboard has ⌘ for Ctrl. */
  boolean isMac();

  /** Shows the advice for the present screen, in parts with {@link Hints#SEPARATOR} between. */
  void hint(String hint);

  /** Tells a screen reader the result that the LCD shows, if this front end can reach one. */
  default void announce(String result) {}

  /** Says whether text is being entered, so that dead keys and input methods can be let in. */
  void typing(boolean on);

  /** Runs a command that needs a device, such as the window or the clipboard. */
  void run(Command command);

  /** Opens the share panel on the first of these. There is at least one. */
  void share(List<ClipSource> sources);

  /** Starts a tune, and cuts off the one before it. */
  void play(Tune tune);

  void vibrate(Duration length);

  /** Shows a message. It alone may be called on any thread. */
  void report(Status status);

  void recording(boolean on);

  void copyText(String text);
}
