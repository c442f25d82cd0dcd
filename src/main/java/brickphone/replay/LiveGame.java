package brickphone.replay;

import brickphone.api.Key;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Output;
import brickphone.core.Program;
import brickphone.core.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A game being played, which logs itself as a replay. Times are whole milliseconds. */
public final class LiveGame {
  private final Setup setup;
  private final SwitchableOutput switchable = new SwitchableOutput();
  private final Game game;
  private final List<Step> steps = new ArrayList<>();
  private boolean rewound;
  private long now;
  private long loggedTime;
  private int loggedScore;

  /** Prepares a game. None of the app's code runs before {@link #start}. */
  public LiveGame(Setup setup) {
    this.setup = setup;
    this.game = new Game(setup, switchable);
  }

  public void start() {
    game.start();
    logScore();
  }

  /** Starts, and plays a replay's keys again. Its checks are written anew. */
  public void start(Replay sofar) {
    rewound = sofar.rewound();
    start();
    setup.program().supervise(() -> sofar.steps().forEach(this::redo));
    // A game that was saved in mid-play may have keys down that nobody is holding now.
    releaseAll();
  }

  private void redo(Step step) {
    if (step instanceof Step.Wait wait) {
      advanceTo(now + wait.millis());
    } else if (step instanceof Step.Press press) {
      press(press.key());
    } else if (step instanceof Step.Release release) {
      release(release.key());
    } else if (step instanceof Step.Tap tap) {
      press(tap.key());
      release(tap.key());
    }
  }

  /** Sends what happens from now on to an output. */
  public void setOutput(Output output) {
    switchable.target = output;
  }

  public void advanceTo(long millis) {
    long end = Math.min(millis, Replay.LONGEST_MILLIS);
    while (now < end && !game.finished()) {
      now = Math.min(end, deadline());
      game.advanceTo(now * Game.MILLI);
      logScore();
    }
  }

  /** Returns the first whole millisecond by which the next tick is due, or {@link Game#NEVER}. */
  public long deadline() {
    return finished() ? Game.NEVER : Game.millisUp(game.deadline());
  }

  public void press(Key key) {
    if (!finished() && Game.reachesApps(key)) {
      log(new Step.Press(key));
      game.press(key);
      logScore();
    }
  }

  public void release(Key key) {
    if (!finished() && game.held().contains(key)) {
      log(new Step.Release(key));
      game.release(key);
      logScore();
    }
  }

  public void releaseAll() {
    for (Key key : game.held()) {
      release(key);
    }
  }

  private void logScore() {
    if (game.score() != loggedScore) {
      loggedScore = game.score();
      log(new Step.ExpectScore(loggedScore, 0));
    }
  }

  private void log(Step step) {
    if (now > loggedTime) {
      steps.add(new Step.Wait(now - loggedTime));
      loggedTime = now;
    }
    steps.add(step);
  }

  /** Returns the game so far. After a crash, it is a replay that leads to the same crash. */
  public Replay replay() {
    List<Step> all = new ArrayList<>(steps);
    if (now > loggedTime) {
      all.add(new Step.Wait(now - loggedTime));
    }
    return new Replay(setup, rewound, all);
  }

  /** A game also ends at the longest time that a replay can hold. */
  public boolean finished() {
    return game.finished() || now >= Replay.LONGEST_MILLIS;
  }

  public long now() {
    return now;
  }

  public boolean rewound() {
    return rewound;
  }

  public Program program() {
    return setup.program();
  }

  public Frame frame() {
    return game.frame();
  }

  public int best() {
    return game.best();
  }

  public Map<String, String> memory() {
    return game.memory();
  }
}
