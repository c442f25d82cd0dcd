package brickphone.shell.ui;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Screen;
import java.util.List;

/** A long text, three lines at a time. Navi shows more, and goes back after the last. */
public final class TextPage extends Page {
  private static final int ROWS = 3;

  private final String title;
  private final List<String> lines;
  private final int lastTop;
  private int top;

  public TextPage(Shell shell, String title, String text) {
    super(shell);
    this.title = title;
    this.lines = Font.THIN.wrap(text, Widgets.ROW_WIDTH - 1);
    this.lastTop = Math.max(0, lines.size() - ROWS);
  }

  @Override
  protected void keyDown(Key key) {
    if (key == Key.C || (key == Key.NAVI && top == lastTop)) {
      shell.back();
    } else {
      top = Math.max(0, Math.min(lastTop, top + (key == Key.NAVI ? ROWS : scroll(key))));
    }
  }

  @Override
  protected Key click(int x, int y) {
    return Widgets.scrollKey(x, y).orElse(Key.NAVI);
  }

  @Override
  protected String hint() {
    return (lastTop > 0 ? "{up} {down} scroll · " : "") + "{back} goes back";
  }

  @Override
  protected void draw(Screen screen) {
    Widgets.header(screen, title, "");
    for (int row = 0; row < ROWS && top + row < lines.size(); row++) {
      screen.text(Font.THIN, lines.get(top + row), 2, 8 + 10 * row);
    }
    if (lastTop > 0) {
      Widgets.scrollbar(screen, top, lastTop + 1);
    }
    Widgets.naviLabel(screen, top < lastTop ? "More" : "Back");
  }
}
