package brickphone.shell.game;

import brickphone.clip.CarriedGame;
import brickphone.core.Program;
import brickphone.replay.Replay;
import brickphone.shell.challenge.Challenges;
import brickphone.shell.settings.Setting;
import brickphone.shell.storage.PausedGame;
import brickphone.shell.storage.Slot;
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
  private final Challenges challenges;

  /**
   * For each app and each challenge, the newest game that was worth keeping when another took its
   * place.
   */
  private final Map<String, Replay> replaced = new HashMap<>();

  private @Nullable Attempt current;

  GameHistory(Shell shell, GameMenus menus, Challenges challenges) {
    this.shell = shell;
    this.menus = menus;
    this.challenges = challenges;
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
      replaced.put(current.program().id(), current.replay());
      replaced.put(current.slot().name(), current.replay());
    }
    current = next;
  }

  /** A game that is continued, rewound or reloaded is not a new game of its app. */
  void restored(Attempt next) {
    if (current != null && current.slot().name().equals(next.slot().name())) {
      current = null;
    }
    started(next);
  }

  /** Returns the app whose menu, game or replay is open. */
  public Optional<Program> openApp() {
    return shell
        .find(WatchPage.class)
        .map(page -> page.shared().program())
        .or(() -> menus.openSlot().map(Slot::program));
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
                newestOf(menus.openSlot().orElseGet(menus::lastPlayed))
                    .map(this::signed)
                    .map(game -> new Shared(CarriedGame.whole(game), game.millis(), false)));
  }

  /** Puts the name that the player gave for sharing, if they gave one, on a game of their own. */
  Replay signed(Replay game) {
    return game.withNotes(game.notes().withBy(shell.settings().get(Setting.PLAYER_NAME)));
  }

  /** An app's menu stands for its challenges too, but a challenge's menu only for itself. */
  private Optional<Replay> newestOf(Slot slot) {
    Optional<Attempt> inHand =
        current()
            .filter(
                last ->
                    slot.name().equals(last.program().id())
                        || slot.name().equals(last.slot().name()));
    boolean over = inHand.filter(last -> last.game().finished()).isPresent();
    Optional<Replay> newest =
        inHand.map(Attempt::replay).or(() -> shell.storage().paused(slot).map(PausedGame::replay));
    return newest
        .filter(game -> over || game.millis() > YOUNG_MILLIS)
        .or(() -> Optional.ofNullable(replaced.get(slot.name())))
        .or(() -> newest)
        .or(
            () ->
                challenges
                    .find(slot.challenge())
                    .filter(tried -> !tried.bestGame().isEmpty())
                    .map(tried -> tried.bestReplay(slot.program())));
  }
}
