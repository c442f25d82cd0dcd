package brickphone.shell.ui;

import brickphone.api.Tune;
import java.time.Duration;

/** The devices that the phone's screens use besides the LCD. A front end provides them. */
public interface ShellOutput {
  /** Starts a tune, and cuts off the one before it. */
  void play(Tune tune);

  void vibrate(Duration length);

  /**
   * Shows a message beside the phone, where it hides none of the screen. Any thread may call it.
   */
  void report(Status status);

  default void report(String news) {
    report(Status.news(news));
  }

  /** Tells a screen reader the result that the LCD shows, if this front end can reach one. */
  default void announce(String result) {}

  void copyText(String text);
}
