package brickphone.replay;

import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Output;

/** A replay that can be played up to any time, forwards or backwards. Times are milliseconds. */
public final class SeekablePlayback {
  private final Replay replay;
  private final SwitchableOutput switchable = new SwitchableOutput();
  private final long length;
  private Playback playback;
  private int next;
  private long stepsTime;
  private long now;

  /** Plays the replay once, unheard, to find its length. */
  public SeekablePlayback(Replay replay) {
    this.replay = replay;
    this.length = Game.millisUp(Playback.of(replay, Output.NONE).game().now());
    this.playback = new Playback(replay.setup(), switchable);
    playTo(0, Output.NONE);
  }

  /** Goes to a time, and tells an output of the tunes, vibration and keys on the way there. */
  public void playTo(long millis, Output output) {
    long end = Math.max(0, Math.min(length, millis));
    switchable.target = Output.NONE;
    if (end < now) {
      playback = new Playback(replay.setup(), switchable);
      next = 0;
      stepsTime = 0;
    }
    switchable.target = output;
    now = end;
    replay.setup().program().supervise(this::catchUp);
  }

  private void catchUp() {
    for (; next < replay.steps().size(); next++) {
      if (!(replay.steps().get(next) instanceof Step.Wait wait)) {
        playback.apply(replay.steps().get(next));
        continue;
      }
      long end = stepsTime + wait.millis();
      playback.game().advanceTo(Math.min(end, now) * Game.MILLI);
      if (end > now) {
        return;
      }
      stepsTime = end;
    }
  }

  /** Returns when something next happens, which is the end if nothing else does. */
  public long nextEvent() {
    long due = Math.min(length, Game.millisUp(playback.game().deadline()));
    boolean waiting = next < replay.steps().size();
    return waiting
        ? Math.min(due, stepsTime + ((Step.Wait) replay.steps().get(next)).millis())
        : due;
  }

  public long now() {
    return now;
  }

  public long length() {
    return length;
  }

  public Frame frame() {
    return playback.game().frame();
  }
}
