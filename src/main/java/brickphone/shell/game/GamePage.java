package brickphone.shell.game;

import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.api.Tune;
import brickphone.core.AppCrashException;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Output;
import brickphone.replay.LiveGame;
import brickphone.replay.Notes;
import brickphone.shell.challenge.Race;
import brickphone.shell.settings.Setting;
import brickphone.shell.ui.Controls;
import org.jspecify.annotations.Nullable;

/** A game on the screen. Game time passes only while it is running. */
final class GamePage extends AppPage {
  private static final long SAVE_MILLIS = 2000;
  private static final long LONGEST_HOLD_MILLIS = 1000;

  private enum State {
    /** The board is still until a key, which the game gets. */
    WAITING,
    RUNNING,
    /** The game gets keys, but ticks only on request. */
    FROZEN
  }

  private final GameController games;
  private final Attempt attempt;
  private final LiveGame game;
  private final boolean choosing;
  private @Nullable Race race;
  private State state = State.WAITING;

  /** The phone's time at the game's time 0, while it is running. */
  private long origin;

  private long saveDue = Game.NEVER;

  GamePage(GameController games, Attempt attempt) {
    super(games.shell());
    this.games = games;
    this.attempt = attempt;
    this.game = attempt.game();
    this.choosing = game.program().about().choosing();
    game.setOutput(new GameEffects(shell));
    race = games.challenges.raceOf(attempt);
  }

  @Override
  LiveGame game() {
    return game;
  }

  /** Brings the rival up to a restored game, which after a long one takes a while. */
  void fetchRival() {
    if (race != null) {
      ProgressPage.play(shell, "Your rival", race.rival, game.now(), () -> {});
    }
  }

  boolean isRunning() {
    return state == State.RUNNING;
  }

  void run() {
    state = State.RUNNING;
    origin = shell.now() - game.now();
    game.playMusic(true);
    carryOn();
  }

  @Override
  void step() {
    catchUp();
    game.playMusic(false);
    if (state == State.FROZEN && game.deadline() != Game.NEVER) {
      game.advanceTo(game.deadline());
    }
    state = State.FROZEN;

    carryOn();
  }

  /** Pauses, and opens the game's menu. */
  void leave() {
    catchUp();
    game.releaseAll();
    state = State.WAITING;
    game.setOutput(Output.NONE);
    shell.play(Tune.SILENCE);
    games.paused(attempt);
  }

  /** A game that needs no reflexes does not wait, which in the middle of a move would look hung. */
  @Override
  protected void shown() {
    wakeIn(Game.NEVER);
    if (choosing && !game.finished()) {
      run();
    }
  }

  /**
   * Logs the time since the last tick. Runs none of the app's code, which may just have crashed.
   */
  void noteTheTime() {
    if (game.deadline() > shell.now() - origin) {
      catchUp();
    }
  }

  @Override
  protected void hidden() {
    noteTheTime();
    game.playMusic(false);
    state = State.WAITING;
    saveDue = Game.NEVER;
    games.saver.pause(attempt);
  }

  @Override
  protected void keyDown(Key key) {
    if (key == Key.NAVI && state == State.FROZEN) {
      run();
    } else if (!Game.reachesApps(key) && !game.finished()) {
      leave();
    } else {
      boolean waited = state == State.WAITING;
      if (waited) {
        // Another page may have had the releases of keys that were down.
        game.releaseAll();
        run();
      }
      if (shell.top().equals(this)) {
        catchUp();
        game.press(key);
        origin += waited ? hold() : 0;
        carryOn();
      }
    }
  }

  /** Returns how long the game's clock must stand for the next tick to be a whole period away. */
  private long hold() {
    long left = game.deadline() - game.now();
    return Math.max(0, Math.min(game.period(), LONGEST_HOLD_MILLIS) - left);
  }

  @Override
  protected void keyUp(Key key) {
    if (state != State.WAITING) {
      catchUp();
      game.release(key);
      carryOn();
    }
  }

  @Override
  protected void wake() {
    catchUp();
    if (shell.now() >= saveDue && !game.finished()) {
      games.saver.pause(attempt);
      saveDue = Game.NEVER;
      if (game.nextEvent() == Game.NEVER || !isRunning()) {
        return; // Nothing more happens until a key.
      }
    }
    carryOn();
  }

  private void catchUp() {
    if (isRunning()) {
      game.advanceTo(shell.now() - origin);
    }
  }

  private void carryOn() {

    if (game.finished()) {
      games.finished(attempt);
      return;
    }
    saveDue = Math.min(saveDue, shell.now() + SAVE_MILLIS);
    boolean ticking = isRunning() && game.nextEvent() != Game.NEVER;
    wakeIn(Math.min(saveDue, ticking ? origin + game.nextEvent() : Game.NEVER) - shell.now());
  }

  /** The app says which keys a pixel stands for, so that its replay still holds only keys. */
  @Override
  protected @Nullable Key click(int x, int y) {
    for (Key key : game.tap(x, y)) {
      if (shell.top().equals(this)) {
        shell.tap(key);
      }
    }
    return null;
  }

  @Override
  protected String hint() {
    if (state == State.FROZEN) {
      return "Frozen at " + game.now() + " ms · {step} steps · {select} runs on";
    } else if (game.dying() && !game.split()) {
      return "{rewind} rewinds out of the crash";
    }
    String usual = usualHint();
    String own = game.hint();
    String goal = game.rewound() ? "Rewound, so new points set no record" : standing();
    return (state == State.WAITING && !choosing ? "Steer to play on · " : "")
        + (own.isEmpty() ? usual : own)
        + (controls() == Controls.CHOOSING ? " · {back} pauses" : " · {select} pauses")
        + (goal.isEmpty() ? "" : " · " + goal);
  }

  private String usualHint() {
    if (game.split()) {
      return "Player 1: {p1-up} {p1-left} {p1-down} {p1-right} · Player 2: {p2-up} {p2-left} {p2-down} {p2-right}";
    }
    return "{left} {up} {down} {right} " + (choosing ? "move · {select} chooses" : "steer");
  }

  private String standing() {
    Notes.Rival rival = attempt.purpose().notes().rival();
    if (rival == null) {
      return "";
    }
    int lead = race == null ? 0 : race.lead();
    return (lead > 0 ? lead + " ahead · " : lead < 0 ? -lead + " behind · " : "")
        + rival.score()
        + " to beat";
  }

  @Override
  protected Controls controls() {
    if (game.split()) {
      return Controls.SPLIT;
    }
    return choosing && state != State.FROZEN ? Controls.CHOOSING : Controls.STEERING;
  }

  @Override
  public Frame frame() {
    try {
      if (race != null) {
        race.keepUp();
      }
    } catch (AppCrashException crash) {
      race = null; // The rival's keys have met a bug, which must not end the player's game.
    }
    return race == null ? game.frame() : race.frame();
  }

  /** In a game played by choosing, a shadow would give away the cards. */
  @Override
  protected Frame faint() {
    return race == null
        ? Frame.BLANK
        : race.faint(!choosing && shell.settings().get(Setting.RIVAL_SHADOW));
  }

  @Override
  protected void draw(Screen screen) {
    game.frame().drawOn(screen);
  }
}
