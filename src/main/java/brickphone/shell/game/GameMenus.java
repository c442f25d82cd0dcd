package brickphone.shell.game;

import brickphone.core.Program;
import brickphone.shell.challenge.Challenge;
import brickphone.shell.settings.Setting;
import brickphone.shell.storage.Slot;
import brickphone.shell.ui.ListPage;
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
    if (program.equals(lastPlayed().program()) && shell.top().equals(firstPage)) {
      open(lastPlayed());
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

  /** Returns the place of the game last played, or else the first app's. */
  Slot lastPlayed() {
    Program app = withId(shell.settings().get(Setting.LAST_GAME)).orElse(programs.get(0));
    Slot last = new Slot(app, shell.settings().get(Setting.LAST_CHALLENGE));
    return last.challenge().isEmpty() || shell.storage().hasPaused(last.name())
        ? last
        : Slot.own(app);
  }

  /** Returns whether the game last played is waiting to be continued. */
  public boolean lastIsPaused() {
    return shell.storage().hasPaused(lastPlayed().name());
  }

  void notePlayed(Slot slot) {
    note(Setting.LAST_GAME, slot.program().id());
    note(Setting.LAST_CHALLENGE, slot.challenge());
  }

  private void note(Setting<String> setting, String value) {
    if (!value.equals(shell.settings().get(setting))) {
      shell.set(setting.key, value);
    }
  }

  /** Returns the place whose menu is open, perhaps under other pages. */
  Optional<Slot> openSlot() {
    return shell.find(AppMenu.class).map(menu -> menu.slot);
  }

  boolean isOneGame() {
    return shell.find(OnlyGamePage.class).isPresent();
  }

  ListPage.Entry dailyEntry(String label) {
    return new ListPage.Entry(label, () -> open(Challenge.daily(shell.today())))
        .withHelp("One Snake a day,\nthe same for all");
  }

  ListPage.Entry challengesEntry() {
    return new ListPage.Entry("Challenges", () -> shell.open(new ChallengeList(games)))
        .withHelp("Your daily games\nand your rivals");
  }

  /** Opens a challenge's menu over the page that is showing. */
  void open(Challenge challenge) {
    withId(challenge.app()).ifPresent(app -> shell.open(new ChallengeMenu(games, app, challenge)));
  }

  /** Shows the menu that a game returns to: its app's, and over that its challenge's. */
  void open(Slot slot) {
    open(slot.program());
    games
        .challenges
        .stored
        .find(slot.challenge())
        .ifPresent(challenge -> shell.open(new ChallengeMenu(games, slot.program(), challenge)));
  }

  /** Shows a game's menu, with the way back to the idle screen behind it. */
  public void open(Program program) {
    if (isOneGame()) {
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
    open(lastPlayed());
    shell.open(new TitlePage(shell, program));
  }
}
