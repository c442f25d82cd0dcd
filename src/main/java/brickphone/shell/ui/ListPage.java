package brickphone.shell.ui;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.shell.settings.Setting;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A menu of three rows at a time. Its entries are asked for anew, so they are always current. */
public abstract class ListPage extends MenuPage {
  /** A row: its label, its present value if it has one, what Navi does, and its help. */
  public record Entry(String label, String value, Runnable action, String help) {
    public Entry(String label, String value, Runnable action) {
      this(label, value, action, "");
    }

    public Entry(String label, Runnable action) {
      this(label, "", action);
    }

    /** Adds a few words that say what the row is, for someone who rests on it. */
    public Entry withHelp(String text) {
      return new Entry(label, value, action, text);
    }
  }

  private static final int ROWS = 3;
  private static final int GAP = 4;
  private static final long REST_MILLIS = 1200;
  private static final long HELP_LINE_MILLIS = 1500;

  public final String title;
  private int firstRow;

  /** The help that is still to be read. Its first line stands in for the Navi key's label. */
  private List<String> help = List.of();

  protected ListPage(Shell shell, String title) {
    super(shell);
    this.title = title;
  }

  protected abstract List<Entry> entries();

  protected String naviLabel() {
    return "Select";
  }

  /** Returns a row that turns a setting on and off. */
  public static Entry toggle(Shell shell, String label, Setting<Boolean> setting) {
    boolean on = shell.settings().get(setting);
    return new Entry(label, setting.label(on), () -> shell.set(setting.key, setting.format(!on)));
  }

  /** Returns what stands at the top right. */
  protected String corner() {
    return shell.path();
  }

  /** Draws what stands in place of the rows while there are none. */
  protected void drawEmpty(Screen screen) {}

  @Override
  protected String hint() {
    return count() > 0 ? super.hint() : "{back} goes back";
  }

  @Override
  protected void shown() {
    help = List.of();
    wakeIn(REST_MILLIS);
  }

  @Override
  protected void keyDown(Key key) {
    help = List.of();
    wakeIn(REST_MILLIS);
    super.keyDown(key == Key.NAVI && count() == 0 ? Key.C : key);
  }

  /** Help goes by once, so that the phone can sleep, and by lines, since the LCD smears motion. */
  @Override
  protected void wake() {
    if (!help.isEmpty()) {
      help = help.subList(1, help.size());
    } else if (count() > 0 && !entries().get(selected()).help().isBlank()) {
      help = Font.THIN.wrap(entries().get(selected()).help(), Screen.WIDTH);
    }
    if (!help.isEmpty()) {
      wakeIn(HELP_LINE_MILLIS);
    }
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
    if (entries.isEmpty()) {
      Widgets.header(screen, title, "");
      drawEmpty(screen);
      Widgets.naviLabel(screen, "Back");
      return;
    }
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
    if (help.isEmpty()) {
      Widgets.naviLabel(screen, naviLabel());
    } else {
      screen.centered(Font.THIN, help.get(0), Widgets.NAVI_TOP + 1);
    }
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
