package brickphone.shell.menu;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.core.Program;
import brickphone.shell.game.GameController;
import brickphone.shell.settings.Setting;
import brickphone.shell.storage.Draft;
import brickphone.shell.storage.Storage;
import brickphone.shell.storage.TextList;
import brickphone.shell.ui.Shell;
import brickphone.shell.ui.TimedPage;
import org.jspecify.annotations.Nullable;

/** The phone wakes: bricks fall into a pile, and a snake leaves the phone's name in its trail. */
public final class WakePage extends TimedPage {
  private static final int LAST = 28;
  private static final int SNAKE_LENGTH = 34;

  private boolean covered;

  private WakePage(Shell shell) {
    super(shell);
  }

  /** Opens the menu of the game last played, under the wake if that is due. */
  public static void switchOn(GameController games) {
    Shell shell = games.shell();
    games.menus.openLastPlayed();
    boolean wasOff = "on".equals(shell.storage().settings().get(Setting.WAKE.key));
    if (wasOff && games.menus.lastIsPaused()) {
      shell.set(Setting.WAKE.key, "off");
    } else if (wasOff || isUnused(games)) {
      shell.open(new WakePage(shell));
    }
  }

  /** Earlier releases noted no first start, so anything that is stored counts as one. */
  private static boolean isUnused(GameController games) {
    Storage storage = games.shell().storage();
    boolean unused = storage.settings().isEmpty();
    for (Program program : games.menus.programs()) {
      unused =
          unused && !storage.hasPaused(program.id()) && storage.topScores(program.id()).isEmpty();
    }
    for (TextList list : TextList.values()) {
      unused = unused && storage.texts(list).isEmpty();
    }
    return unused && storage.draft(Draft.TUNE).isEmpty();
  }

  /** A link covers the wake before it is seen. Then it is over, and nothing is stored. */
  @Override
  protected void hidden() {
    covered = true;
  }

  @Override
  protected long begin(int frame) {
    if (frame > LAST) {
      noteSeen();
    }
    return covered || frame > LAST ? OVER : frame == LAST ? 550 : 45;
  }

  private void noteSeen() {
    shell.set(Setting.WAKE.key, "off");
  }

  @Override
  protected void keyDown(Key key) {
    noteSeen();
    shell.back();
    shell.press(key);
  }

  /** A tap only skips, since it can't have been aimed at a row. */
  @Override
  protected @Nullable Key click(int x, int y) {
    noteSeen();
    shell.back();
    return null;
  }

  /** A key sounds once, as it reaches the menu. */
  @Override
  protected boolean soundsKeys() {
    return true;
  }

  @Override
  protected void draw(Screen screen) {
    int head = 7 * (frameNumber() - 11);
    screen.centered(Font.LARGE, "Brickphone", 5);
    screen.clear(Math.max(0, head - SNAKE_LENGTH), 0, Screen.WIDTH, Screen.HEIGHT);
    drawSnake(screen, head - 1);
    int age = frameNumber() + 3;
    for (int row = 0; row < 3; row++) {
      for (int brick = 0; brick < 4 - row; brick++, age--) {
        int y = Math.min(37 - 6 * row, age * Math.abs(age) - 6);
        screen.fill(16 + 13 * brick + 13 * row / 2, y, 12, 5);
      }
    }
    screen.dither(6, 43, 72, 1, 50);
  }

  private static void drawSnake(Screen screen, int head) {
    for (int x = head - SNAKE_LENGTH + 2; x < head - 5; x++) {
      int thickness = Math.min(4, 1 + (x - head + SNAKE_LENGTH) / 4);
      screen.fill(x, trail(x) - thickness / 2, 1, thickness);
    }
    int y = trail(head - 6);
    screen.fill(head - 6, y - 3, 5, 6);
    screen.fill(head - 1, y - 2, 2, 4);
    screen.clear(head - 3, y - 2, 1, 2);
  }

  private static int trail(int x) {
    return 11 + (int) Math.round(3 * StrictMath.sin(x / 3.5));
  }
}
