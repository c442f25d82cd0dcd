package brickphone.shell.game;

import brickphone.api.Tune;
import brickphone.core.Output;
import brickphone.shell.ui.Shell;
import java.time.Duration;

/** Passes a game's tunes and vibration on, in the phone's time rather than the game's. */
class GameEffects implements Output {
  private final Shell shell;

  GameEffects(Shell shell) {
    this.shell = shell;
  }

  @Override
  public void tune(long nanos, Tune tune) {
    shell.play(tune);
  }

  @Override
  public void vibrate(long nanos, Duration length) {
    shell.vibrate(length);
  }
}
