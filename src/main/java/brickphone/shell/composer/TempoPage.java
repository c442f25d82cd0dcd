package brickphone.shell.composer;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.shell.ui.Controls;
import brickphone.shell.ui.Page;
import brickphone.shell.ui.Shell;
import brickphone.shell.ui.Widgets;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The draft's tempo: scrolled through the original's steps, or typed. */
final class TempoPage extends Page {
  private static final NavigableSet<Integer> STEPS =
      new TreeSet<>(
          List.of(40, 45, 50, 56, 63, 70, 80, 90, 100, 112, 125, 140, 160, 180, 200, 225));
  private static final int SLOWEST = 25;
  private static final int FASTEST = 900;

  private final TuneLibrary library;
  private int tempo;
  private boolean typing;

  TempoPage(Shell shell) {
    super(shell);
    library = new TuneLibrary(shell);
    tempo = library.draft().tempo();
  }

  @Override
  protected void keyDown(Key key) {
    if (scroll(key) != 0) {
      Integer step = key == Key.SCROLL_UP ? STEPS.higher(tempo) : STEPS.lower(tempo);
      if (step != null) {
        tempo = step;
        typing = false;
      }
    } else if (key.digit() >= 0) {
      tempo = (typing && tempo < 100 ? 10 * tempo : 0) + key.digit();
      typing = true;
    } else if (key == Key.NAVI && typing && (tempo < SLOWEST || tempo > FASTEST)) {
      tempo = library.draft().tempo();
      typing = false;
      shell.notice("Type a tempo from " + SLOWEST + " to " + FASTEST);
    } else if (key == Key.NAVI) {
      library.keepDraft(library.draft().withTempo(tempo));
      shell.back();
    } else {
      super.keyDown(key);
    }
  }

  @Override
  protected @Nullable Key click(int x, int y) {
    return Widgets.scrollKey(x, y).orElse(super.click(x, y));
  }

  @Override
  protected Controls controls() {
    return Controls.SLIDER;
  }

  @Override
  protected String hint() {
    return "{up} {down} or digits change it · {select} keeps it · {back} goes back";
  }

  @Override
  protected void draw(Screen screen) {
    Widgets.header(screen, "Tempo", "");
    screen.centered(Font.LARGE, "" + tempo, 12);
    screen.centered(Font.THIN, "beats a minute", 27);
    Widgets.scrollbar(
        screen, Math.min(STEPS.size() - 1, STEPS.tailSet(tempo, false).size()), STEPS.size());
    Widgets.naviLabel(screen, "OK");
  }
}
