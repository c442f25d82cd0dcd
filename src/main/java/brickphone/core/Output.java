package brickphone.core;

import brickphone.api.Key;
import brickphone.api.Tune;
import java.time.Duration;

/** Hears what a game or the phone does, in time order. Times are virtual nanoseconds. */
public interface Output {
  Output NONE = new Output() {};

  /** The picture has changed. It may change again within the same instant. */
  default void frame(long nanos, Frame frame) {}

  /** A tune starts, and cuts off the one before it. */
  default void tune(long nanos, Tune tune) {}

  default void vibrate(long nanos, Duration length) {}

  default void score(long nanos, int score) {}

  default void key(long nanos, Key key, boolean down) {}
}
