package brickphone.shell.game;

import brickphone.core.Program;
import brickphone.shell.ui.ListPage;
import brickphone.shell.ui.Shell;
import java.util.ArrayList;
import java.util.List;

/** The built-in games, and then the user's own. */
public final class GamesList extends ListPage {
  public GamesList(Shell shell) {
    super(shell, "Games");
  }

  @Override
  protected List<Entry> entries() {
    List<Entry> entries = new ArrayList<>();
    for (Program program : shell.games().programs()) {
      entries.add(
          new Entry(program.about().name(), () -> shell.open(new GameMenu(shell, program))));
    }
    return entries;
  }

  /** The path can be shown without loading every game. */
  @Override
  protected int count() {
    return shell.games().programs().size();
  }
}
