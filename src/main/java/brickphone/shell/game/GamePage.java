package brickphone.shell.game;

import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.api.Tune;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.replay.LiveGame;
import brickphone.shell.ui.Page;

/** A game on the screen. Game time passes only while it is running. */
final class GamePage extends Page {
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
  private final LiveGame game;
  private final boolean choosing;
  private State state = State.WAITING;

  /** The phone's time at the game's time 0, while it is running. */
  private long origin;

  private long saveDue = Game.NEVER;

  GamePage(GameController games, LiveGame game) {
    super(games.shell());
    this.games = games;
    this.game = game;
    this.choosing = game.program().about().choosing();
    game.setOutput(new GameEffects(shell));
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
    shell.play(Tune.SILENCE);
    games.openMenu(game.program());
  }

  @Override
  protected void shown() {
    wakeIn(Game.NEVER);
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
    if (!game.finished()) {
      games.saver.pause(game);
    }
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
      games.saver.pause(game);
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
    games.movedOn();
    if (game.finished()) {
      games.finished(game);
      return;
    }
    saveDue = Math.min(saveDue, shell.now() + SAVE_MILLIS);
    boolean ticking = isRunning() && game.nextEvent() != Game.NEVER;
    wakeIn(Math.min(saveDue, ticking ? origin + game.nextEvent() : Game.NEVER) - shell.now());
  }

  @Override
  protected String hint() {
    String rival = game.rival().isPresent() ? " · " + game.rival().getAsInt() + " to beat" : "";
    String note = game.rewound() ? " · Rewound, so it sets no record" : rival;
    if (state == State.FROZEN) {
      return "Frozen at " + game.now() + " ms · {step} steps · {select} runs on";
    } else if (choosing) {
      return "{left} {up} {down} {right} move · {select} chooses · {back} pauses" + note;
    } else if (state == State.WAITING) {
      return "Steer to play on" + note;
    } else if (game.dying()) {
      return "{rewind} rewinds out of the crash · {select} pauses";
    }
    return "{left} {up} {down} {right} steer · {select} pauses" + note;
  }

  @Override
  protected boolean chooses() {
    return choosing && state != State.FROZEN;
  }

  @Override
  protected boolean steers() {
    return true;
  }

  @Override
  public Frame frame() {
    return game.frame();
  }

  @Override
  protected void draw(Screen screen) {
    game.frame().drawOn(screen);
  }
}
