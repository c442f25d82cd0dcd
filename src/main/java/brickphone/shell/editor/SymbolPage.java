package brickphone.shell.editor;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.shell.ui.Controls;
import brickphone.shell.ui.Page;
import brickphone.shell.ui.Shell;
import brickphone.shell.ui.Widgets;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The grid of symbols. Once one is picked it goes back, and then hands the symbol on. */
final class SymbolPage extends Page {
  static final int COLUMNS = 8;

  private static final int SHOWN = 3 * COLUMNS;
  private static final int CELL = 10;
  private static final int TOP = 7;
  private static final int COUNT = Alphabet.SYMBOLS.length();

  private final Consumer<String> picked;
  private int selected;

  SymbolPage(Shell shell, Consumer<String> picked) {
    super(shell);
    this.picked = picked;
  }

  @Override
  protected void keyDown(Key key) {
    if (key == Key.NAVI || key == Key.FIVE) {
      shell.back();
      picked.accept(symbol(selected));
    } else if (key == Key.C || key == Key.STAR) {
      shell.back();
    } else {
      selected = moved(selected, key);
    }
  }

  /** Returns the cell that a key leads to. */
  static int moved(int from, Key key) {
    int to = from + key.dx() + COLUMNS * (key.dy() + scroll(key));
    return to < 0 ? from : Math.min(to, COUNT - 1);
  }

  @Override
  protected Controls controls() {
    return Controls.GRID;
  }

  @Override
  protected @Nullable Key click(int x, int y) {
    if (y >= TOP + 3 * CELL) {
      return Key.NAVI;
    } else if (x >= COLUMNS * CELL) {
      return y < Screen.HEIGHT / 2 ? Key.SCROLL_UP : Key.SCROLL_DOWN;
    }
    int cell = selected / SHOWN * SHOWN + (y - TOP) / CELL * COLUMNS + x / CELL;
    if (y < TOP || cell >= COUNT) {
      return null;
    }
    selected = cell;
    return Key.NAVI;
  }

  @Override
  protected String hint() {
    return "{left} {up} {down} {right} move · {select} uses it · {back} goes back";
  }

  @Override
  protected void draw(Screen screen) {
    draw(screen, selected);
  }

  static void draw(Screen screen, int selected) {
    int first = selected / SHOWN * SHOWN;
    for (int i = first; i < Math.min(COUNT, first + SHOWN); i++) {
      int x = i % COLUMNS * CELL;
      int y = TOP + (i - first) / COLUMNS * CELL;
      Font font = screen.textWidth(Font.BOLD, symbol(i)) < CELL - 1 ? Font.BOLD : Font.THIN;
      screen.text(font, symbol(i), x + (CELL - screen.textWidth(font, symbol(i))) / 2, y + 1);
      if (i == selected) {
        screen.invert(x, y, CELL, CELL);
      }
    }
    Widgets.header(screen, "Symbols", "");
    Widgets.scrollbar(screen, selected / COLUMNS, (COUNT + COLUMNS - 1) / COLUMNS);
    Widgets.naviLabel(screen, "Use");
  }

  private static String symbol(int index) {
    return Alphabet.SYMBOLS.substring(index, index + 1);
  }
}
