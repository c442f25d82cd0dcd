package brickphone.shell.game;

import brickphone.core.Program;
import brickphone.shell.settings.Setting;
import brickphone.shell.ui.Page;
import brickphone.shell.ui.Shell;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lists the installed apps, and opens their menus. */
public final class GameMenus {
  private final GameController games;
  private final Shell shell;
  private final List<Program> programs;
  private final Function<GameController, Page> mainMenu;

  /** The menu that the launch opened on. */
  private @Nullable Page firstPage;

  GameMenus(GameController games, List<Program> programs, Function<GameController, Page> mainMenu) {
    this.games = games;
    this.shell = games.shell();
    this.programs = new ArrayList<>(programs);
    this.mainMenu = mainMenu;
  }

  public List<Program> programs() {
    return List.copyOf(programs);
  }

  /** Adds an app to the list of games. */
  public void install(Program program) {
    programs.add(program);
    // Users' apps are compiled after the launch, which may have been waiting for this one.
    if (program.equals(lastPlayed()) && shell.top().equals(firstPage)) {
      open(program);
    }
  }

  void replace(Program old, Program newer) {
    programs.replaceAll(program -> program.equals(old) ? newer : program);
  }

  Optional<Program> withId(String id) {
    for (Program program : programs) {
      if (program.id().equals(id)) {
        return Optional.of(program);
      }
    }
    return Optional.empty();
  }

  /** Returns the app last played, or else the first. */
  Program lastPlayed() {
    return withId(shell.settings().get(Setting.LAST_GAME)).orElse(programs.get(0));
  }

  void notePlayed(Program program) {
    if (!program.id().equals(shell.settings().get(Setting.LAST_GAME))) {
      shell.set(Setting.LAST_GAME.key, program.id());
    }
  }

  /** Returns the app whose menu is open, perhaps under other pages. */
  Optional<Program> openApp() {
    return shell.find(GameMenu.class).map(menu -> menu.program);
  }

  /** Shows a game's menu, with the way back to the idle screen behind it. */
  public void open(Program program) {
    if (shell.find(OnlyGamePage.class).isPresent()) {
      shell.home(new GameMenu(games, program));
      return;
    }
    GamesList list = new GamesList(games);
    list.select(programs.indexOf(program));
    shell.home(mainMenu.apply(games), list, new GameMenu(games, program));
  }

  public void openLastPlayed() {
    open(lastPlayed());
    firstPage = shell.top();
  }

  /** Makes the phone one game, and shows its title picture and its menu. */
  public void openOnly(Program program) {
    shell.setIdlePage(new OnlyGamePage(games, program));
    open(program);
    shell.open(new TitlePage(shell, program));
  }
}
