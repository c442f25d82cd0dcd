package brickphone.shell.game;

import brickphone.core.Program;
import brickphone.replay.Replay;
import brickphone.shell.ui.Shell;
import brickphone.shell.ui.TextPage;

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
    games.replace(old, newer);
    if (!old.equals(games.openProgram())) {
      return;
    }
    boolean wasRunning = shell.top() instanceof GamePage page && page.isRunning();
    GameController.Bookmark place = games.bookmark().orElse(null);
    if (place == null || !place.replay().setup().program().id().equals(old.id())) {
      games.openMenu(newer);
      return;
    }
    Replay keys = place.replay();
    Replay again = new Replay(keys.setup().withProgram(newer), keys.rewound(), keys.steps());
    games.reloaded(
        new GameController.Bookmark(again, place.rival()),
        game -> {
          shell.storage().paused(newer).ifPresent(paused -> games.saver.compare(paused, game));
          GamePage page = games.show(game);
          if (wasRunning) {
            page.run();
          }
        });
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
