package brickphone.shell;

import brickphone.core.AppCrash;
import brickphone.core.Program;
import brickphone.replay.Replay;

/** What the phone does when an app's code changes, won't compile, or crashes. */
public final class Workshop {
  private final Shell shell;
  private final Arcade arcade;

  Workshop(Shell shell, Arcade arcade) {
    this.shell = shell;
    this.arcade = arcade;
  }

  /** Swaps in an app's new code. If its game is open, that returns to the same moment. */
  public void reload(Program old, Program newer) {
    arcade.replace(old, newer);
    if (!old.equals(arcade.openProgram())) {
      return;
    }
    boolean wasRunning = shell.top() instanceof GamePage page && page.isRunning();
    Replay moment = arcade.bookmark().orElse(null);
    if (moment == null || !moment.setup().program().id().equals(old.id())) {
      arcade.openMenu(newer);
      return;
    }
    GamePage page =
        arcade.restore(
            new Replay(moment.setup().withProgram(newer), moment.rewound(), moment.steps()));
    if (wasRunning) {
      page.run();
    }
  }

  /** Shows why an app's new code can't be used. The old code stays loaded. */
  public void reject(String title, String reason) {
    arcade.pause();
    TextPage page = new TextPage(shell, title, reason);
    if (shell.top() instanceof TextPage) {
      shell.replace(page);
    } else {
      shell.open(page);
    }
  }

  void crashed(AppCrash crash) {
    Replay replay = arcade.lastGame().orElseThrow(() -> crash);
    arcade.abandon();
    shell.surroundings().crashed(crash, replay);
    shell.open(new TextPage(shell, "App crashed", crash.brief()));
  }
}
