package brickphone.shell.composer;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.shell.Page;
import brickphone.shell.Shell;
import brickphone.shell.Widgets;

/** Asks before something is lost. Navi agrees and C doesn't. */
final class QuestionPage extends Page {
  private final String first;
  private final String second;
  private final Runnable agreed;

  QuestionPage(Shell shell, String first, String second, Runnable agreed) {
    super(shell);
    this.first = first;
    this.second = second;
    this.agreed = agreed;
  }

  @Override
  protected void keyDown(Key key) {
    if (key == Key.NAVI) {
      shell.back();
      agreed.run();
    } else {
      super.keyDown(key);
    }
  }

  @Override
  protected void draw(Screen screen) {
    screen.centered(Font.BOLD, first, 9);
    screen.centered(Font.THIN, Widgets.fit(Font.THIN, second, 76) + "?", 21);
    Widgets.naviLabel(screen, "OK");
  }
}
