package brickphone.shell.game;

import brickphone.core.Program;
import brickphone.replay.Replay;
import brickphone.shell.storage.PausedGame;
import brickphone.shell.storage.Slot;
import brickphone.shell.ui.Shell;
import brickphone.shell.ui.TextPage;
import java.util.Optional;

/** Updates the phone when an app's source changes or fails to compile. */
public final class ReloadHandler {
  private final Shell shell;
  private final GameController games;

  public ReloadHandler(GameController games) {
    this.shell = games.shell();
    this.games = games;
  }

  /** Swaps in an app's new code. If its game is open, that returns to the same moment. */
  public void reload(Program old, Program newer) {
    games.menus.replace(old, newer);
    Slot slot = games.menus.openSlot().orElse(null);
    if (slot == null || !slot.program().equals(old)) {
      return;
    }
    boolean wasRunning = shell.top() instanceof GamePage page && page.isRunning();
    // This stores a game that is on the screen. It stays stored while a version crashes on the way.
    Slot renewed = new Slot(newer, slot.challenge());
    games.menus.open(renewed);
    PausedGame paused = shell.storage().paused(slot).or(() -> crashedGame(slot)).orElse(null);
    if (paused == null) {
      return;
    }
    Replay keys = paused.replay();
    games.restore(
        "Reloading",
        renewed,
        new Replay(keys.setup().withProgram(newer), keys.rewound(), keys.steps()),
        game -> {
          GamePage page = games.show(games.saver.reconcile(paused, game).attempt());
          if (wasRunning) {
            page.run();
          }
        });
  }

  /** A game that crashed is no longer paused, but its author wants to go on from there. */
  private Optional<PausedGame> crashedGame(Slot slot) {
    return games
        .history
        .current()
        .filter(last -> last.slot().name().equals(slot.name()) && !last.game().finished())
        .map(last -> new PausedGame(last.game().replay(), "", 0, null, last.purpose()));
  }

  /** Shows why an app's new code can't be used. The old code stays loaded. */
  public void reject(String title, String reason) {
    games.pause();
    TextPage page = new TextPage(shell, title, reason);
    if (shell.top() instanceof TextPage) {
      shell.replace(page);
    } else {
      shell.open(page);
    }
  }
}
