package brickphone.shell.game;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.api.Tune;
import brickphone.core.Game;
import brickphone.replay.LiveGame;
import brickphone.shell.storage.TopScore;
import brickphone.shell.ui.Page;
import brickphone.shell.ui.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The result of a game, after fireworks if it is a record. It stays until Navi plays again, or C.
 */
final class GameOverPage extends Page {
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
  private final int topScore;
  private int fireworksLeft;
  private boolean settled;

  GameOverPage(GameController games, LiveGame game, boolean record) {
    super(games.shell());
    this.games = games;
    this.game = game;
    this.record = record;
    String table = TopScore.table(game.setup());
    this.topScore =
        shell.storage().topScores(game.program().id()).stream()
            .filter(top -> top.table().equals(table))
            .map(TopScore::score)
            .findFirst()
            .orElse(0);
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
    } else {
      settled = true;
    }
  }

  @Override
  protected void keyDown(Key key) {
    if (fireworksLeft > 0 && !Game.reachesApps(key)) {
      fireworksLeft = 0;
      wakeIn(SETTLE_MILLIS);
    } else if (key == Key.NAVI && game.rival().isPresent()) {
      games.challenge(game.setup(), game.rival().getAsInt());
    } else if (key == Key.NAVI) {
      games.start(game.program(), OptionalLong.empty());
    } else {
      super.keyDown(key);
    }
  }

  @Override
  protected String hint() {
    if (fireworksLeft > 0) {
      return "{back} skips";
    }
    String captures = "{clip} saves a clip · {game-gif} saves the whole game";
    return chooses() ? captures : "{select} plays again · " + captures;
  }

  @Override
  protected boolean chooses() {
    return !settled && game.program().about().choosing();
  }

  @Override
  protected @Nullable Key click(int x, int y) {
    return fireworksLeft > 0 || y >= Widgets.NAVI_TOP ? Key.NAVI : null;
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

    screen.centered(Font.LARGE, heading(), 1);
    screen.centered(Font.LARGE, Integer.toString(game.best()), 15);
    List<String> notes = notes();
    Font font = notes.size() == 1 ? Font.THIN : Font.SMALL;
    for (int i = 0; i < notes.size(); i++) {
      screen.centered(font, notes.get(i), (notes.size() == 1 ? 29 : 27) + 6 * i);
    }
    Widgets.naviLabel(screen, "Again");
  }

  private String heading() {
    if (game.rival().isEmpty()) {
      return "Game over!";
    }
    int rival = game.rival().getAsInt();
    return game.best() > rival ? "You beat it!" : game.best() < rival ? "Replay wins" : "A tie!";
  }

  /** Returns the one or two lines that there is room for under the score. */
  private List<String> notes() {
    List<String> notes = new ArrayList<>();
    game.rival().ifPresent(rival -> notes.add("Replay " + rival));
    if (game.rewound()) {
      notes.add("Rewound: no record");
    }
    if (notes.size() < 2) {
      notes.add(
          record ? "New top score" : topScore > 0 ? "Top score " + topScore : "No top score yet");
    }
    return notes;
  }
}
