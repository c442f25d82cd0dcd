package brickphone.shell.ui;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Screen;
import org.jspecify.annotations.Nullable;

/**
 * Asks, such as before something is lost. Navi agrees and C doesn't. No key that steers or fires
 * agrees.
 */
public final class QuestionPage extends Page {
  private final String first;
  private final String second;
  private final Runnable agreed;

  public QuestionPage(Shell shell, String first, String second, Runnable agreed) {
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
  protected Controls controls() {
    return Controls.STEERING;
  }

  @Override
  protected @Nullable Key click(int x, int y) {
    return y >= Widgets.NAVI_TOP ? Key.NAVI : null;
  }

  @Override
  protected String hint() {
    return "{select} says yes · {back} says no";
  }

  @Override
  protected void draw(Screen screen) {
    screen.centered(Font.BOLD.width(first) <= Screen.WIDTH ? Font.BOLD : Font.THIN, first, 9);
    screen.centered(Font.THIN, Widgets.fit(Font.THIN, second, 76) + "?", 21);
    Widgets.naviLabel(screen, "Yes");
  }
}
