package brickphone.shell.ui;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Screen;
import java.util.List;

/** A short message that goes by itself, or at Navi or C. */
public final class NoticePage extends TimedPage {
  private static final long MILLIS = 2000;

  private final String text;

  NoticePage(Shell shell, String text) {
    super(shell);
    this.text = text;
  }

  @Override
  protected long begin(int frame) {
    return frame == 0 ? MILLIS : OVER;
  }

  @Override
  protected void keyDown(Key key) {
    if (key == Key.NAVI || key == Key.C) {
      shell.back();
    }
  }

  @Override
  protected String hint() {
    return "{back} goes back";
  }

  @Override
  protected void draw(Screen screen) {
    draw(screen, text);
  }

  public static void draw(Screen screen, String text) {
    Font font = Font.BOLD.wrap(text, 80).size() <= 4 ? Font.BOLD : Font.THIN;
    List<String> lines = font.wrap(text, 80);
    int pitch = lines.size() <= 4 ? 10 : 9;
    int top = Math.max(1, (Screen.HEIGHT + 2 - pitch * lines.size()) / 2);
    for (int i = 0; i < lines.size(); i++) {
      screen.centered(font, lines.get(i), top + pitch * i);
    }
  }
}
