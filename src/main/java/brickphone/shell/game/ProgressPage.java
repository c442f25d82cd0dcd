package brickphone.shell.game;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.core.Game;
import brickphone.replay.LiveGame;
import brickphone.replay.Playhead;
import brickphone.shell.ui.Environment;
import brickphone.shell.ui.Shell;
import brickphone.shell.ui.Widgets;
import brickphone.text.Times;
import org.jspecify.annotations.Nullable;

/**
 * Plays a replay up to a time, in slices of work between which the phone takes keys. It is seen
 * only if that takes more than a moment. C cancels.
 */
final class ProgressPage extends AppPage {
  private static final long MOMENT_MILLIS = 250;
  private static final long SLICE_MILLIS = 40;

  private final String title;
  private final Playhead playhead;
  private final long goal;
  private final Runnable done;

  private ProgressPage(Shell shell, String title, Playhead playhead, long goal, Runnable done) {
    super(shell);
    this.title = title;
    this.playhead = playhead;
    this.goal = goal;
    this.done = done;
  }

  /** Takes a playhead to a time, and then carries on from the present page, unless cancelled. */
  static void play(Shell shell, String title, Playhead playhead, long goal, Runnable done) {
    ProgressPage page = new ProgressPage(shell, title, playhead, goal, done);
    shell.open(page);
    page.work(MOMENT_MILLIS);
  }

  @Override
  LiveGame game() {
    return playhead.game();
  }

  @Override
  protected void shown() {
    wakeIn(1);
  }

  /** The phone's time passes during a slice, so the next one is due as this one ends. */
  @Override
  protected void wake() {
    wakeIn(SLICE_MILLIS + 1);
    work(SLICE_MILLIS);
  }

  private void work(long millis) {
    Environment computer = shell.environment();
    long began = computer.nanoTime();
    if (playhead.playTo(goal, () -> computer.nanoTime() - began < millis * Game.MILLI)) {
      shell.back();
      done.run();
    }
  }

  @Override
  protected @Nullable Key click(int x, int y) {
    return y >= Widgets.NAVI_TOP ? Key.C : null;
  }

  @Override
  protected String hint() {
    return "Playing the game's keys again · {back} cancels";
  }

  @Override
  protected void draw(Screen screen) {
    long now = playhead.game().now();
    screen.centered(Font.BOLD, title, 5);
    screen.rect(4, 17, 76, 9);
    screen.fill(6, 19, (int) (72 * now / Math.max(1, goal)), 5);
    screen.centered(Font.SMALL, Times.clock(now) + " of " + Times.clock(goal), 29);
    screen.centered(Font.THIN, "C cancels", 40);
  }
}
