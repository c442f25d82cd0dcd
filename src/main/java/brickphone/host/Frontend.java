package brickphone.host;

import brickphone.api.Tune;
import brickphone.core.Scene;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The computer round the phone: its window, speaker and clipboard. No call may block. */
public interface Frontend {
  /** A line for the status bar. With a file, the user is offered its folder. */
  record Status(String text, boolean problem, @Nullable Path file) {}

  /** Comes first, and opens the window. Comes again whenever a setting changes. */
  void configure(Preferences preferences);

  /** Comes straight after the first {@link #configure}, and whenever the scene changes. */
  void show(Scene scene);

  void recording(boolean on);

  void report(Status status);

  /** Starts a tune, and cuts off the one before it. */
  void play(Tune tune);

  void vibrate(Duration length);

  /** Puts a capture on the clipboard: a PNG as a picture and a file, anything else as a file. */
  void copy(Path file);

  void copy(String text);

  /** Comes last, and stops the gamepads' motors. This call alone may wait a moment. */
  void close();
}
