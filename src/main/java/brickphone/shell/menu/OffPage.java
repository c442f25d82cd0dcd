package brickphone.shell.menu;

import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.shell.game.GameController;
import brickphone.shell.settings.Setting;
import brickphone.shell.ui.ListPage;
import brickphone.shell.ui.Page;
import brickphone.shell.ui.Widgets;

/** The phone while it is switched off. Any of its keys, or a tap, switches it on. */
final class OffPage extends Page {
  private final GameController games;

  private OffPage(GameController games) {
    super(games.shell());
    this.games = games;
  }

  static ListPage.Entry entry(GameController games) {
    return new ListPage.Entry("Switch off", () -> games.shell().home(new OffPage(games)))
        .withHelp("Nothing is lost");
  }

  @Override
  protected void shown() {
    shell.set(Setting.WAKE.key, "on");
  }

  @Override
  protected void keyDown(Key key) {
    WakePage.switchOn(games);
  }

  @Override
  protected Key click(int x, int y) {
    return Key.NAVI;
  }

  @Override
  protected boolean soundsKeys() {
    return true;
  }

  @Override
  protected boolean isDark() {
    return true;
  }

  @Override
  protected String hint() {
    return "The phone is off · {select} switches it on";
  }

  @Override
  protected void draw(Screen screen) {
    screen.circle(41, 21, 7);
    screen.clear(38, 13, 7, 4);
    screen.fill(41, 12, 1, 9);
    Widgets.naviLabel(screen, "Switch on");
  }
}
