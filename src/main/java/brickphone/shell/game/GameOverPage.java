package brickphone.shell.game;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.api.Tune;
import brickphone.core.Game;
import brickphone.replay.LiveGame;
import brickphone.shell.ui.Page;
import brickphone.shell.ui.Widgets;
import java.util.OptionalLong;

/** The score at the end of a game, after fireworks if it is a record. Navi plays again. */
final class GameOverPage extends Page {
  private static final long NOTE_MILLIS = 3000;

  /** The player may still be steering or firing, which must not count as Navi or C. */
  private static final long SETTLE_MILLIS = 800;

  private static final long FRAME_MILLIS = 80;

  private static final Tune FANFARE =
      Tune.beep(1047, 110)
          .then(1319, 110)
          .then(1568, 110)
          .then(2093, 220)
          .then(0, 60)
          .then(1760, 110)
          .then(1976, 110)
          .then(2349, 110)
          .then(2093, 440);

  private final GameController games;
  private final LiveGame game;
  private final boolean record;
  private int fireworksLeft;
  private boolean settled;

  GameOverPage(GameController games, LiveGame game, boolean record) {
    super(games.shell());
    this.games = games;
    this.game = game;
    this.record = record;
    this.fireworksLeft = record ? Fireworks.FRAMES : 0;
  }

  @Override
  protected void shown() {
    if (fireworksLeft == Fireworks.FRAMES) {
      shell.play(FANFARE);
    }
    wakeIn(fireworksLeft > 0 ? FRAME_MILLIS : SETTLE_MILLIS);
  }

  @Override
  protected void wake() {
    if (fireworksLeft > 0) {
      wakeIn(--fireworksLeft > 0 ? FRAME_MILLIS : SETTLE_MILLIS);
    } else if (!settled) {
      settled = true;
      wakeIn(NOTE_MILLIS - SETTLE_MILLIS);
    } else {
      shell.back();
    }
  }

  @Override
  protected void keyDown(Key key) {
    if (fireworksLeft > 0 && !Game.reachesApps(key)) {
      fireworksLeft = 0;
      wakeIn(SETTLE_MILLIS);
    } else if (key == Key.NAVI) {
      games.start(game.program(), OptionalLong.empty());
    } else {
      super.keyDown(key);
    }
  }

  @Override
  protected String hint() {
    return "{select} plays again · {clip} saves a clip · {game-gif} saves the whole game";
  }

  @Override
  protected boolean steers() {
    return !settled;
  }

  @Override
  protected void draw(Screen screen) {
    if (fireworksLeft > 0) {
      Fireworks.draw(screen, Fireworks.FRAMES - fireworksLeft);
      screen.clear(0, 38, Screen.WIDTH, 10);
      screen.centered(Font.BOLD, "Top score!", 39);
      return;
    }

    String caption =
        record ? "New top score" : game.rewound() ? "Rewound: no record" : "Your score";
    ResultCard.draw(screen, caption, game.best());
    Widgets.naviLabel(screen, "Again");
  }
}
