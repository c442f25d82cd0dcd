package brickphone.shell.ui;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Screen;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A menu of three rows at a time. Its entries are asked for anew, so they are always current. */
public abstract class ListPage extends MenuPage {
  /** A row: its label, its present value if it has one, and what Navi does. */
  public record Entry(String label, String value, Runnable action) {
    public Entry(String label, Runnable action) {
      this(label, "", action);
    }
  }

  private static final int ROWS = 3;
  private static final int GAP = 4;

  public final String title;
  private int firstRow;

  protected ListPage(Shell shell, String title) {
    super(shell);
    this.title = title;
  }

  protected abstract List<Entry> entries();

  protected String naviLabel() {
    return "Select";
  }

  /** Returns what stands at the top right. */
  protected String corner() {
    return shell.path();
  }

  @Override
  protected int count() {
    return entries().size();
  }

  @Override
  protected final void choose(int index) {
    entries().get(index).action().run();
  }

  @Override
  protected @Nullable Key click(int x, int y) {
    if (x < Widgets.ROW_WIDTH && y < Widgets.NAVI_TOP) {
      int row = firstRow + Math.min(ROWS - 1, (y - 7) / 10);
      if (y < 7 || row >= count()) {
        return null;
      }
      select(row);
    }
    return super.click(x, y);
  }

  @Override
  protected void draw(Screen screen) {
    List<Entry> entries = entries();
    int selected = selected();
    firstRow = Math.max(selected - ROWS + 1, Math.min(firstRow, selected));
    firstRow = Math.max(0, Math.min(firstRow, entries.size() - ROWS));
    for (int i = firstRow; i < Math.min(entries.size(), firstRow + ROWS); i++) {
      int y = 7 + 10 * (i - firstRow);
      drawRow(screen, entries.get(i), y + 1);
      if (i == selected) {
        screen.invert(0, y, Widgets.ROW_WIDTH, 10);
      }
    }
    Widgets.header(screen, title, corner());
    Widgets.scrollbar(screen, selected, entries.size());
    Widgets.naviLabel(screen, naviLabel());
  }

  /**
   * A value is always shown: where the row is too short, the letters shrink and the label is cut.
   */
  private static void drawRow(Screen screen, Entry entry, int y) {
    int width = Widgets.ROW_WIDTH - 3;
    if (entry.value().isEmpty()) {
      Widgets.label(screen, entry.label(), 2, y, width);
      return;
    }
    int besideBold = width - screen.textWidth(Font.BOLD, entry.label()) - GAP;
    int besideThin = width - screen.textWidth(Font.THIN, entry.label()) - GAP;
    Font font = screen.textWidth(Font.THIN, entry.value()) <= besideBold ? Font.THIN : Font.SMALL;
    String value = Widgets.fit(font, entry.value(), Math.max(besideThin, width / 2));
    int taken = screen.textWidth(font, value);
    screen.text(font, value, 1 + width - taken, font == Font.THIN ? y : y + 2);
    Widgets.label(screen, entry.label(), 2, y, width - taken - GAP);
  }
}
