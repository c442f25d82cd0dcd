package brickphone.shell.game;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.api.Tune;
import brickphone.core.Game;
import brickphone.replay.LiveGame;
import brickphone.shell.challenge.Challenge;
import brickphone.shell.challenge.Daily;
import brickphone.shell.result.Fireworks;
import brickphone.shell.result.ResultCard;
import brickphone.shell.storage.Purpose;
import brickphone.shell.storage.TopScore;
import brickphone.shell.ui.Controls;
import brickphone.shell.ui.Page;
import brickphone.shell.ui.TextPage;
import brickphone.shell.ui.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The result of a game, after fireworks if it is a record. It stays until Navi plays again, or C.
 */
final class GameOverPage extends Page {
  /** The player may still be steering or firing, which must not count as Navi or C. */
  private static final long SETTLE_MILLIS = 800;

  private static final long FRAME_MILLIS = 80;

  private static final int SEND_LEFT = 65;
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
  private final Attempt attempt;
  private final ResultCard card;
  private int fireworksLeft;
  private boolean settled;

  GameOverPage(GameController games, Attempt attempt, boolean record) {
    super(games.shell());
    this.games = games;
    this.game = attempt.game();
    this.attempt = attempt;
    String table = TopScore.table(game.setup());
    int topScore =
        shell.storage().topScores(game.program().id()).stream()
            .filter(top -> top.table().equals(table))
            .map(TopScore::score)
            .findFirst()
            .orElse(0);
    this.card = card(record, topScore);
    this.fireworksLeft = record ? Fireworks.FRAMES : 0;
  }

  String inWords() {
    return card.inWords(game.program().about().name());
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
    } else if (key == Key.NAVI) {
      again();
    } else if (key == Key.ZERO && settled && isTry()) {
      games.challenges.send(attempt);
    } else if (settled && card.isCut() && scroll(key) != 0) {
      shell.open(new TextPage(shell, game.program().about().name(), game.ending()));
    } else {
      super.keyDown(key);
    }
  }

  private boolean isTry() {
    return !attempt.purpose().challenge().isEmpty();
  }

  private void again() {
    Optional<Challenge> tried = games.challenges.stored.find(attempt.purpose().challenge());
    boolean wasTodays = attempt.purpose() instanceof Purpose.Try last && last.onItsDay();
    if (tried.isEmpty()) {
      games.askToStart("Again", game.program());
    } else if (wasTodays && tried.get().rival() == null) {
      // Past midnight, the game that keeps up the streak is the new day's.
      games.challenges.offer(game.program(), Challenge.daily(shell.today()));
    } else {
      games.askBefore(
          "Again", attempt.slot(), () -> games.challenges.start(game.program(), tried.get()));
    }
  }

  @Override
  protected String hint() {
    if (fireworksLeft > 0) {
      return "{back} skips";
    }
    if (settled && card.isCut()) {
      return "{down} reads on · {select} plays again";
    }
    String again = controls() == Controls.CHOOSING ? "" : "{select} plays again · ";
    if (isTry() && settled) {
      return again + "{0} sends it to a friend · {game-gif} saves the whole game";
    }
    return again + "{rewind} rewinds · {clip} saves a clip · {game-gif} saves the whole game";
  }

  @Override
  protected Controls controls() {
    if (settled) {
      return Controls.MENU;
    }
    return game.program().about().choosing() ? Controls.CHOOSING : Controls.STEERING;
  }

  @Override
  protected @Nullable Key click(int x, int y) {
    boolean onSend = isTry() && fireworksLeft == 0 && x >= SEND_LEFT - 5;
    settled |= onSend && y >= Widgets.NAVI_TOP;
    return y < Widgets.NAVI_TOP ? null : onSend ? Key.ZERO : Key.NAVI;
  }

  @Override
  protected void draw(Screen screen) {
    if (fireworksLeft > 0) {
      Fireworks.draw(screen, Fireworks.FRAMES - fireworksLeft);
      screen.clear(0, 38, Screen.WIDTH, 10);
      screen.centered(Font.BOLD, "Top score!", 39);
      return;
    }

    card.draw(screen);
    Widgets.naviLabel(screen, "Again");
    if (isTry()) {
      screen.text(Font.SMALL, "Send", SEND_LEFT + 2, 42);
      screen.invert(SEND_LEFT, 41, Screen.WIDTH - SEND_LEFT, 7);
    }
  }

  /** A game that scored nothing has a score of 0 only if it has one to fall short of. */
  private ResultCard card(boolean record, int topScore) {
    List<String> standing = new ArrayList<>();
    Optional<Challenge> daily =
        games
            .challenges
            .stored
            .find(attempt.purpose().challenge())
            .filter(found -> found.rival() == null);
    if (daily.isPresent()) {
      boolean today = daily.get().id().equals(Daily.id(shell.today()));
      standing.add(
          (today ? "Best today " : ChallengeList.title(daily.get()) + " best ")
              + daily.get().best());
      standing.add("Streak " + games.challenges.stored.streak(shell.today()));
    } else if (record || topScore > 0) {
      standing.add(record ? "New top score" : "Top score " + topScore);
    }
    boolean scored = game.hasScored() || topScore > 0 || daily.isPresent();
    return ResultCard.of(
        attempt.replay(),
        game.ending(),
        scored ? OptionalInt.of(game.best()) : OptionalInt.empty(),
        standing,
        Widgets.NAVI_TOP);
  }
}
