package brickphone.shell.ui;

import brickphone.api.Key;
import org.jspecify.annotations.Nullable;

/** A page that shows its frames one after another, and then goes back. Any key or tap skips it. */
public abstract class TimedPage extends Page {
  protected static final long OVER = -1;

  private int frame;

  protected TimedPage(Shell shell) {
    super(shell);
  }

  /** Begins a frame, counted from 0. Returns how many milliseconds it stays, or {@link #OVER}. */
  protected abstract long begin(int frame);

  protected final int frameNumber() {
    return frame;
  }

  @Override
  protected final void shown() {
    frame = -1;
    wake();
  }

  @Override
  protected final void wake() {
    long millis = begin(++frame);
    if (millis == OVER) {
      shell.back();
    } else {
      wakeIn(millis);
    }
  }

  @Override
  protected void keyDown(Key key) {
    shell.back();
  }

  @Override
  protected @Nullable Key click(int x, int y) {
    return Key.NAVI;
  }
}
