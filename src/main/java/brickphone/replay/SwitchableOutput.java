package brickphone.replay;

import brickphone.api.Key;
import brickphone.api.Tune;
import brickphone.core.Output;
import java.time.Duration;

/** Passes tunes, vibration and keys on to an output that can be swapped, or to none. */
final class SwitchableOutput implements Output {
  Output target = Output.NONE;

  @Override
  public void tune(long nanos, Tune tune) {
    target.tune(nanos, tune);
  }

  @Override
  public void vibrate(long nanos, Duration length) {
    target.vibrate(nanos, length);
  }

  @Override
  public void key(long nanos, Key key, boolean down) {
    target.key(nanos, key, down);
  }
}
