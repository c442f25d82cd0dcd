package brickphone.shell.game;

import brickphone.clip.CarriedGame;
import brickphone.core.Program;
import brickphone.replay.LiveGame;
import brickphone.replay.Replay;
import brickphone.shell.storage.PausedGame;
import brickphone.shell.ui.Shell;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the games of this run, and gives every way of sharing the one that the player means.
 */
public final class GameHistory {
  /**
   * A game to share.
   *
   * @param game all of it, or the part that an opened GIF showed
   * @param seenMillis how far it has come on the screen
   * @param watched whether it is a replay that is being watched
   */
  public record Shared(CarriedGame game, long seenMillis, boolean watched) {
    public Program program() {
      return game.replay().setup().program();
    }
  }

  /** Up to this age a game has only just begun, as after Again. */
  private static final long YOUNG_MILLIS = 2000;

  private final Shell shell;
  private final GameMenus menus;

  /** For each app's id, the newest game that was worth keeping when another took its place. */
  private final Map<String, Replay> replaced = new HashMap<>();

  private @Nullable Attempt current;

  GameHistory(Shell shell, GameMenus menus) {
    this.shell = shell;
    this.menus = menus;
  }

  /** Returns the game being played, or the last one that was. */
  Optional<Attempt> current() {
    shell.find(GamePage.class).ifPresent(GamePage::noteTheTime);
    return Optional.ofNullable(current);
  }

  /** Returns the game being played or the last one that was, with only the memory that it read. */
  public Optional<Replay> lastPlayed() {
    return current().map(attempt -> attempt.game().replayToShare());
  }

  void started(Attempt next) {
    if (current != null && (current.game().finished() || current.game().now() > YOUNG_MILLIS)) {
      replaced.put(current.program().id(), current.game().replay());
    }
    current = next;
  }

  /** A game that is continued, rewound or reloaded is not a new game of its app. */
  void restored(Attempt next) {
    if (current != null && current.program().id().equals(next.program().id())) {
      current = null;
    }
    started(next);
  }

  /** Returns the app whose menu, game or replay is open. */
  public Optional<Program> openApp() {
    return shell.find(WatchPage.class).map(page -> page.shared().program()).or(menus::openApp);
  }

  /**
   * Returns the replay on the screen, or else the newest game of the app whose pages are open, or
   * else of the app last played. A game that has only just begun gives way to the one before it.
   */
  public Optional<Shared> toShare() {
    return shell
        .find(WatchPage.class)
        .map(WatchPage::shared)
        .or(
            () ->
                newestOf(menus.openApp().orElseGet(menus::lastPlayed))
                    .map(game -> new Shared(CarriedGame.whole(game), game.millis(), false)));
  }

  private Optional<Replay> newestOf(Program program) {
    Optional<LiveGame> inHand =
        current().map(Attempt::game).filter(game -> game.program().id().equals(program.id()));
    boolean over = inHand.filter(LiveGame::finished).isPresent();
    Optional<Replay> newest =
        inHand
            .map(LiveGame::replay)
            .or(() -> shell.storage().paused(program).map(PausedGame::replay));
    return newest
        .filter(game -> over || game.millis() > YOUNG_MILLIS)
        .or(() -> Optional.ofNullable(replaced.get(program.id())))
        .or(() -> newest);
  }
}
