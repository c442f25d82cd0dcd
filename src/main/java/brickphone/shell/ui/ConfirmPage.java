package brickphone.shell.ui;

import brickphone.api.Key;
import org.jspecify.annotations.Nullable;

/**
 * A page that waits for a yes. Navi agrees and C doesn't. No key that steers or fires does either.
 */
public abstract class ConfirmPage extends Page {
  private final Runnable agreed;

  protected ConfirmPage(Shell shell, Runnable agreed) {
    super(shell);
    this.agreed = agreed;
  }

  @Override
  protected final void keyDown(Key key) {
    if (key == Key.NAVI) {
      shell.back();
      agreed.run();
    } else {
      super.keyDown(key);
    }
  }

  @Override
  protected final Controls controls() {
    return Controls.STEERING;
  }

  @Override
  protected final @Nullable Key click(int x, int y) {
    return y >= Widgets.NAVI_TOP ? Key.NAVI : null;
  }
}
