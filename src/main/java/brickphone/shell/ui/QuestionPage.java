package brickphone.shell.ui;

import brickphone.api.Font;
import brickphone.api.Screen;

/** Asks a question, such as before something is lost. */
public final class QuestionPage extends ConfirmPage {
  private final String first;
  private final String second;

  public QuestionPage(Shell shell, String first, String second, Runnable agreed) {
    super(shell, agreed);
    this.first = first;
    this.second = second;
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
