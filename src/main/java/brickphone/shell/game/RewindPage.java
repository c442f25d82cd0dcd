package brickphone.shell.game;

import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.api.Tune;
import brickphone.core.Game;
import brickphone.replay.FrameHistory;
import brickphone.replay.LiveGame;
import brickphone.replay.Playhead;
import brickphone.shell.ui.Controls;
import brickphone.shell.ui.Page;

/** Shows a game's pictures backwards, faster and faster, for as long as rewind is held. */
final class RewindPage extends Page {
  static final String TITLE = "Rewinding";

  /** A key that is only brushed must not cost the player a record, unless it is in a crash. */
  private static final long GRACE_MILLIS = 150;

  private static final long SHORTEST_MILLIS = 20;
  private static final long LONGEST_MILLIS = 250;

  private final GameController games;
  private final Attempt attempt;
  private final LiveGame game;
  private final boolean wasRunning;
  private final long began;
  private FrameHistory history;
  private FrameHistory.Moment moment;
  private boolean moved;

  /** Whether earlier pictures have been asked for, and have not come. */
  private boolean starved;

  RewindPage(GameController games, Attempt attempt) {
    super(games.shell());
    this.games = games;
    this.attempt = attempt;
    this.game = attempt.game();
    this.wasRunning = shell.top() instanceof GamePage page && page.isRunning();
    this.began = shell.now();
    this.history = game.history();
    this.moment = new FrameHistory.Moment(game.now(), game.frame());
  }

  @Override
  protected void shown() {
    shell.play(Tune.SILENCE);
    if (!moved && game.dying()) {
      goBackTo(game.now());
    }
    wakeIn(starved ? Game.NEVER : GRACE_MILLIS);
  }

  @Override
  protected void wake() {
    long speed = 2 + (shell.now() - began) / 1500;
    long from = moment.millis();
    while (from - moment.millis() < SHORTEST_MILLIS * speed) {
      if (moment.millis() == 0) {
        return;
      } else if (history.at(moment.millis() - 1) == null) {
        findEarlierPictures();
        return;
      }
      goBackTo(moment.millis() - 1);
    }
    wakeIn(Math.min(LONGEST_MILLIS, (from - moment.millis()) / speed));
  }

  private void goBackTo(long millis) {
    long safe = game.safeAt(millis);
    FrameHistory.Moment earlier = history.at(safe);
    moment = earlier == null ? new FrameHistory.Moment(safe, moment.frame()) : earlier;
    moved = true;
  }

  private void findEarlierPictures() {
    Playhead playhead = new Playhead(game.replay());
    starved = true;
    ProgressPage.play(
        shell,
        TITLE,
        playhead,
        moment.millis(),
        () -> {
          starved = false;
          history = playhead.game().history();
          wakeIn(SHORTEST_MILLIS);
        });
  }

  void stop() {
    if (moved) {
      games.rewound(attempt, game.safeAt(moment.millis()));
      return;
    }
    shell.close(this);
    if (wasRunning && shell.top() instanceof GamePage page) {
      page.run();
    }
  }

  @Override
  protected void keyDown(Key key) {
    if (!Game.reachesApps(key)) {
      stop();
    }
  }

  /** The game must not go on with a key down that has been let go meanwhile. */
  @Override
  protected void keyUp(Key key) {
    if (!moved) {
      game.release(key);
    }
  }

  @Override
  protected String hint() {
    return game.rewound() ? TITLE : TITLE + " · Your score so far counts, but later points don't";
  }

  @Override
  protected Controls controls() {
    return Controls.STEERING;
  }

  @Override
  protected void draw(Screen screen) {
    moment.frame().drawOn(screen);
  }
}
