package brickphone.shell.ui;

import brickphone.api.Key;
import org.jspecify.annotations.Nullable;

/** A page on which one of several entries is selected: by scrolling, which wraps, or by digit. */
public abstract class MenuPage extends Page {
  private int selected;

  protected MenuPage(Shell shell) {
    super(shell);
  }

  protected abstract int count();

  protected abstract void choose(int index);

  protected final int selected() {
    return Math.max(0, Math.min(selected, count() - 1));
  }

  public final void select(int index) {
    selected = index;
  }

  @Override
  protected void keyDown(Key key) {
    int count = count();
    int shortcut = key == Key.ZERO ? 10 : key.digit();
    if (scroll(key) != 0 && count > 0) {
      select(Math.floorMod(selected() + scroll(key), count));
    } else if (key == Key.NAVI && count > 0) {
      choose(selected());
    } else if (shortcut >= 1 && shortcut <= count) {
      select(shortcut - 1);
      choose(shortcut - 1);
    } else {
      super.keyDown(key);
    }
  }

  /** The scrollbar scrolls, and all else chooses what is selected. */
  @Override
  protected @Nullable Key click(int x, int y) {
    return Widgets.scrollKey(x, y).orElse(Key.NAVI);
  }

  @Override
  protected int position() {
    return selected() + 1;
  }
}
