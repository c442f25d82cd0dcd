package brickphone.shell.game;

import brickphone.core.Program;
import brickphone.shell.ui.ListPage;
import java.util.ArrayList;
import java.util.List;

/** The built-in games, and then the user's own. */
public final class GamesList extends ListPage {
  private final GameController games;

  public GamesList(GameController games) {
    super(games.shell(), "Games");
    this.games = games;
  }

  @Override
  protected List<Entry> entries() {
    List<Entry> entries = new ArrayList<>();
    for (Program program : games.menus.programs()) {
      entries.add(new Entry(program.about().name(), () -> enter(program)));
    }
    return entries;
  }

  private void enter(Program program) {
    shell.open(new GameMenu(games, program));
    shell.open(new TitlePage(shell, program));
  }

  /** The path can be shown without loading every game. */
  @Override
  protected int count() {
    return games.menus.programs().size();
  }
}
