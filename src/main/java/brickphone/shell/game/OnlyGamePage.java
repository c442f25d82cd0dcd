package brickphone.shell.game;

import brickphone.api.Screen;
import brickphone.core.Program;
import brickphone.shell.ui.Page;

/** Stands in for the idle screen of a phone that is one game: every way back ends at its menu. */
final class OnlyGamePage extends Page {
  private final GameController games;
  private final Program program;

  OnlyGamePage(GameController games, Program program) {
    super(games.shell());
    this.games = games;
    this.program = program;
  }

  @Override
  protected void shown() {
    games.menus.open(program);
  }

  @Override
  protected void draw(Screen screen) {}
}
