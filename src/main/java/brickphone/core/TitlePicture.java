package brickphone.core;

import brickphone.api.App;
import brickphone.api.Screen;
import org.jspecify.annotations.Nullable;

/**
 * An app's moving title picture. It has an instance and a phone of its own, apart from any game.
 */
public final class TitlePicture {
  private final Program program;
  private final GamePhone phone;
  private @Nullable App app;

  public TitlePicture(Setup setup) {
    program = setup.program();
    phone = new GamePhone(setup);
  }

  /**
   * Returns the picture at a time, which is blank if the app has none. It may throw {@link
   * AppCrashException}.
   */
  public Frame at(long millis) {
    phone.now = millis * Game.MILLI;
    Canvas canvas = new Canvas();
    program.supervise(() -> draw(canvas));
    return canvas.toFrame();
  }

  private void draw(Screen screen) {
    try {
      if (app == null) {
        app = program.newApp();
      }
      app.drawTitlePicture(screen, phone);
    } catch (Throwable thrown) {
      throw thrown instanceof AppCrashException crash ? crash : new AppCrashException(thrown);
    }
  }
}
