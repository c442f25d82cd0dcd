package brickphone.replay;

import brickphone.api.Key;
import brickphone.api.Tune;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Output;
import brickphone.core.Program;
import brickphone.core.Setup;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A game being played, which logs itself as a replay. Times are whole milliseconds. */
public final class LiveGame {
  /** An app that says it is dying for longer than this is left to it. */
  private static final long LONGEST_DYING_MILLIS = 10_000;

  private final Setup setup;
  private final boolean rewound;

  private final Game game;
  private final List<Step> steps = new ArrayList<>();
  private final FrameHistory history = new FrameHistory();
  private Output output = Output.NONE;
  private long now;
  private long loggedTime;
  private int loggedScore;

  /** Prepares a game. None of the app's code runs before {@link #start}. */
  public LiveGame(Setup setup, boolean rewound) {
    this.setup = setup;
    this.rewound = rewound;

    this.game = new Game(setup, new Listener());
  }

  public void start() {
    game.start();
    logScore();
  }

  /** Sends the tunes, vibration and keys from now on to an output. */
  public void setOutput(Output next) {
    output = next;
  }

  public void advanceTo(long millis) {
    long end = Math.min(millis, Replay.LONGEST_MILLIS);
    while (now < end && !game.finished()) {
      now = Math.min(end, deadline());
      game.advanceTo(now * Game.MILLI);
      logScore();
    }
  }

  /** Lets a crash run its course, up to the game's end or the next life. */
  public void playOutDying() {
    long limit = now + LONGEST_DYING_MILLIS;
    while (dying() && deadline() <= limit) {
      advanceTo(deadline());
    }
  }

  /** Returns the first whole millisecond by which the next tick is due, or {@link Game#NEVER}. */
  public long deadline() {
    return finished() ? Game.NEVER : Game.millisUp(game.deadline());
  }

  /** Returns when the next tick is due, or the music next needs time to pass. */
  public long nextEvent() {
    return finished() ? Game.NEVER : Math.min(deadline(), Game.millisUp(game.musicDeadline()));
  }

  /** Mutes the app's looping music, or plays it from where it has got to. */
  public void playMusic(boolean on) {
    game.playMusic(on);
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

  /** Returns the app's own advice for this moment, or "". */
  public String hint() {
    return game.hint();
  }

  /** Returns the keys that a tap on a pixel stands for. It presses and logs none of them. */
  public List<Key> tap(int x, int y) {
    return game.tap(x, y);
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

  /** Returns the game so far, with only the memory that it has read. */
  public Replay replayToShare() {
    return replay().withMemoryOf(game.recalled());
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

  /** Returns the time between two ticks. */
  public long period() {
    return Game.millisUp(game.period());
  }

  /** Returns the latest time, up to the given one, at which the player was not dying or doomed. */
  public long safeAt(long millis) {
    return game.safeAt(millis * Game.MILLI) / Game.MILLI;
  }

  /** Returns whether the player has crashed, and has no new life yet. */
  public boolean dying() {
    return safeAt(now) < now;
  }

  public FrameHistory history() {
    return history;
  }

  public Setup setup() {
    return setup;
  }

  public Program program() {
    return setup.program();
  }

  public Frame frame() {
    return game.frame();
  }

  int score() {
    return game.score();
  }

  public int best() {
    return game.best();
  }

  /** Returns whether the app has split the keypad between two players. */
  public boolean split() {
    return game.split();
  }

  public boolean hasScored() {
    return game.hasScored();
  }

  /** Returns the words that the app finished with, or "". */
  public String ending() {
    return game.ending();
  }

  public Map<String, String> memory() {
    return game.memory();
  }

  private final class Listener implements Output {
    @Override
    public void frame(long nanos, Frame frame) {
      history.add(Game.millisUp(nanos), frame);
    }

    @Override
    public void tune(long nanos, Tune tune) {
      output.tune(nanos, tune);
    }

    @Override
    public void vibrate(long nanos, Duration length) {
      output.vibrate(nanos, length);
    }

    @Override
    public void key(long nanos, Key key, boolean down) {
      output.key(nanos, key, down);
    }
  }
}
