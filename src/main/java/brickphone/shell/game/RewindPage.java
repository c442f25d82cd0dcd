package brickphone.shell.game;

import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.api.Tune;
import brickphone.core.Game;
import brickphone.replay.FrameHistory;
import brickphone.replay.LiveGame;
import brickphone.replay.Replay;
import brickphone.shell.ui.Page;
import org.jspecify.annotations.Nullable;

/** Shows a game's pictures backwards, faster and faster, for as long as rewind is held. */
final class RewindPage extends Page {
  /** A key that is only brushed must not cost the player a record. */
  private static final long GRACE_MILLIS = 150;

  private static final long SHORTEST_MILLIS = 20;
  private static final long LONGEST_MILLIS = 250;

  private final GameController games;
  private final LiveGame game;
  private final boolean wasRunning;
  private final long began;
  private @Nullable FrameHistory history;
  private FrameHistory.Moment moment;
  private boolean moved;

  RewindPage(GameController games, LiveGame game) {
    super(games.shell());
    this.games = games;
    this.game = game;
    this.wasRunning = shell.top() instanceof GamePage page && page.isRunning();
    this.began = shell.now();
    this.moment = new FrameHistory.Moment(game.now(), game.frame());
  }

  @Override
  protected void shown() {
    shell.play(Tune.SILENCE);
    wakeIn(GRACE_MILLIS);
  }

  @Override
  protected void wake() {
    if (history == null) {
      history = new FrameHistory(game.replay(), game.now());
    }
    long speed = 2 + (shell.now() - began) / 1500;
    long from = moment.millis();
    do {
      FrameHistory.Moment earlier = history.back();
      if (earlier == null) {
        return;
      }
      moved = true;
      moment = earlier;
    } while (from - moment.millis() < SHORTEST_MILLIS * speed);
    wakeIn(Math.min(LONGEST_MILLIS, (from - moment.millis()) / speed));
  }

  void stop() {
    if (moved) {
      Replay cut = game.replay().upTo(moment.millis());
      games.restore(new Replay(cut.setup(), true, cut.steps()));
      return;
    }
    shell.back();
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
    return "Rewinding · A rewound game sets no record";
  }

  @Override
  protected boolean steers() {
    return true;
  }

  @Override
  protected void draw(Screen screen) {
    moment.frame().drawOn(screen);
  }
}
