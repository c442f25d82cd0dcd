package brickphone.shell.game;

import brickphone.replay.LiveGame;
import brickphone.shell.ui.Controls;
import brickphone.shell.ui.Page;
import brickphone.shell.ui.Shell;

/** A page on which an app's code runs: a game, a replay, or either being played again unseen. */
abstract class AppPage extends Page {
  AppPage(Shell shell) {
    super(shell);
  }

  abstract LiveGame game();

  /** Freezes the picture, or takes one step on from a frozen one. */
  void step() {}

  @Override
  protected Controls controls() {
    return Controls.STEERING;
  }
}
