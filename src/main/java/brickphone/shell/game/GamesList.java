package brickphone.shell.game;

import brickphone.api.About;
import brickphone.core.Program;
import brickphone.shell.challenge.Daily;
import brickphone.shell.ui.ListPage;
import java.util.ArrayList;
import java.util.List;

/** The built-in games, the user's own, and then the challenges. */
public final class GamesList extends ListPage {
  private final GameController games;
  private final List<Entry> extras;

  public GamesList(GameController games) {
    super(games.shell(), "Games");
    this.games = games;
    extras =
        games.menus.withId(Daily.APP).isPresent()
            ? List.of(games.menus.dailyEntry("Daily game"), games.menus.challengesEntry())
            : List.of(games.menus.challengesEntry());
  }

  @Override
  protected List<Entry> entries() {
    List<Entry> entries = new ArrayList<>();
    for (Program program : games.menus.programs()) {
      About about = program.about();
      entries.add(new Entry(about.name(), () -> enter(program)).withHelp(about.help()));
    }
    entries.addAll(extras);
    return entries;
  }

  private void enter(Program program) {
    shell.open(new GameMenu(games, program));
    shell.open(new TitlePage(shell, program));
  }

  /** The path can be shown without loading every game. */
  @Override
  protected int count() {
    return games.menus.programs().size() + extras.size();
  }
}
