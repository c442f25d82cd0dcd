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

  private enum State {
    /** The board is still until a key, which the game gets. */
    WAITING,
    RUNNING,
    /** The game gets keys, but ticks only on request. */
    FROZEN
  }

  private final GameController games;
  private final LiveGame game;
  private State state = State.WAITING;

  /** The phone's time at the game's time 0, while it is running. */
  private long origin;

  private long saveDue = Game.NEVER;

  GamePage(GameController games, LiveGame game) {
    super(games.shell());
    this.games = games;
    this.game = game;
    game.setOutput(new GameEffects(shell));
  }

  LiveGame game() {
    return game;
  }

  boolean isRunning() {
    return state == State.RUNNING;
  }

  void run() {
    state = State.RUNNING;
    origin = shell.now() - game.now();

    carryOn();
  }

  void step() {
    catchUp();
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
      if (state == State.WAITING) {
        run();
      }
      if (shell.top().equals(this)) {
        catchUp();
        game.press(key);
        carryOn();
      }
    }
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
      if (game.deadline() == Game.NEVER || !isRunning()) {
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
    boolean ticking = isRunning() && game.deadline() != Game.NEVER;
    wakeIn(Math.min(saveDue, ticking ? origin + game.deadline() : Game.NEVER) - shell.now());
  }

  @Override
  protected String hint() {
    String rewound = game.rewound() ? " · Rewound, so it sets no record" : "";
    return switch (state) {
      case WAITING -> "Steer to play on" + rewound;
      case FROZEN -> "Frozen at " + game.now() + " ms · {step} steps · {select} runs on";
      case RUNNING -> "{left} {up} {down} {right} steer · {select} pauses" + rewound;
    };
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
