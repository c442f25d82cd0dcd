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
    Widgets.header(screen, title, shell.path());
    Widgets.scrollbar(screen, selected, entries.size());
    Widgets.naviLabel(screen, naviLabel());
  }

  private static void drawRow(Screen screen, Entry entry, int y) {
    int width = Widgets.ROW_WIDTH - 3;
    Widgets.label(screen, entry.label(), 2, y, width);
    int room = width - screen.textWidth(Font.BOLD, entry.label()) - 4;
    if (screen.textWidth(Font.THIN, entry.value()) <= room) {
      screen.text(
          Font.THIN, entry.value(), 1 + width - screen.textWidth(Font.THIN, entry.value()), y);
    } else if (screen.textWidth(Font.SMALL, entry.value()) <= room) {
      screen.text(
          Font.SMALL,
          entry.value(),
          1 + width - screen.textWidth(Font.SMALL, entry.value()),
          y + 2);
    }
  }
}
