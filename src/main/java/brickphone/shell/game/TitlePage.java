package brickphone.shell.game;

import brickphone.api.Screen;
import brickphone.core.AppCrashException;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Program;
import brickphone.core.TitlePicture;
import brickphone.shell.ui.Shell;
import brickphone.shell.ui.TextPage;
import brickphone.shell.ui.TimedPage;

/** A game's title picture, on the way from Games to its menu. Any key skips it. */
final class TitlePage extends TimedPage {
  private static final long MILLIS = 2000;
  private static final long FRAME_MILLIS = 50;

  private final TitlePicture picture;
  private Frame frame = Frame.BLANK;

  TitlePage(Shell shell, Program program) {
    super(shell);
    picture = new TitlePicture(shell.settings().setup(program, ignored -> {}));
  }

  /** An app that has no picture is known by its first frame. */
  @Override
  protected long begin(int number) {
    long age = number * FRAME_MILLIS;
    try {
      frame = picture.at(age);
    } catch (AppCrashException crash) {
      shell.replace(new TextPage(shell, "App crashed", crash.brief()));
      return Game.NEVER;
    }
    return age >= MILLIS || (age == 0 && frame.equals(Frame.BLANK)) ? OVER : FRAME_MILLIS;
  }

  @Override
  protected String hint() {
    return "{select} skips";
  }

  @Override
  protected void draw(Screen screen) {
    frame.drawOn(screen);
  }
}
