package brickphone.shell.game;

import brickphone.api.Key;
import brickphone.core.AppCrashException;
import brickphone.core.Program;
import brickphone.core.Setup;
import brickphone.replay.LiveGame;
import brickphone.replay.Playhead;
import brickphone.replay.Replay;
import brickphone.shell.settings.Setting;
import brickphone.shell.storage.PausedGame;
import brickphone.shell.ui.Page;
import brickphone.shell.ui.Shell;
import brickphone.shell.ui.TextPage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Starts, continues and ends games, so that no game and no score is lost. Its calls may throw
 * {@link AppCrashException}, which the session hands back to {@link #crashed}.
 */
public final class GameController {
  /** A game to come back to, with the {@link LiveGame#rival} that it is played against. */
  record Bookmark(Replay replay, OptionalInt rival) {}

  private static final long YOUNG_GAME_MILLIS = 2000;

  final GameSaver saver;

  private final Shell shell;
  private final List<Program> programs;
  private final Function<GameController, Page> mainMenu;

  /** The game on the screen, or the last one that was. */
  private @Nullable LiveGame game;

  /** Where to return at each reload, even if one version of the code doesn't get that far. */
  private @Nullable Bookmark bookmark;

  /** The replay being watched, which takes the blame for a crash. */
  private @Nullable Replay watched;

  /** The game before the last one, passing over those that had only just begun. */
  private @Nullable Replay previous;

  /** The same for each app, by its id. */
  private final Map<String, Replay> earlier = new HashMap<>();

  /** The menu that the launch opened on. */
  private @Nullable Page firstPage;

  private boolean rewindHeld;

  public GameController(
      Shell shell, List<Program> programs, Function<GameController, Page> mainMenu) {
    this.mainMenu = mainMenu;
    this.shell = shell;
    this.saver = new GameSaver(shell);
    this.programs = new ArrayList<>(programs);
  }

  public Shell shell() {
    return shell;
  }

  public List<Program> programs() {
    return List.copyOf(programs);
  }

  /** Makes the phone one game, and shows its title picture and its menu. */
  public void openOnly(Program program) {
    shell.setIdlePage(new OnlyGamePage(this, program));
    openMenu(program);
    shell.open(new TitlePage(shell, program));
  }

  /** Adds an app to the list of games. */
  public void install(Program program) {
    programs.add(program);
    // Users' apps are compiled after the launch, which may have been waiting for this one.
    if (isLastPlayed(program) && shell.top().equals(firstPage)) {
      openMenu(program);
    }
  }

  /** Shows the menu of the game last played, or else of the first. */
  public void openLastPlayed() {
    Program last = programs.get(0);
    for (Program program : programs) {
      last = isLastPlayed(program) ? program : last;
    }
    openMenu(last);
    firstPage = shell.top();
  }

  private boolean isLastPlayed(Program program) {
    return program.id().equals(shell.settings().get(Setting.LAST_GAME));
  }

  /** Returns the game or replay on the screen, or the last one that was. */
  public Optional<Replay> lastGame() {
    return watched != null ? Optional.of(watched) : lastPlayed();
  }

  /** Returns the game being played, or the last one that was. */
  public Optional<Replay> lastPlayed() {
    if (shell.top() instanceof GamePage page) {
      page.noteTheTime();
    }
    return Optional.ofNullable(game).map(LiveGame::replay);
  }

  /** Returns the paused game of the app whose pages are open. */
  public Optional<Replay> pausedGame() {
    return Optional.ofNullable(openProgram())
        .flatMap(shell.storage()::paused)
        .map(PausedGame::replay);
  }

  /**
   * Returns the game to take a clip of: the replay being watched up to where it is, or the game
   * whose pages are open. One that has only just begun gives way to the one before it.
   */
  public Optional<Replay> gameToClip() {
    if (shell.top() instanceof WatchPage page) {
      return Optional.of(page.watchedSoFar());
    }
    Program open = openProgram();
    Optional<Replay> played = lastPlayed().filter(last -> last.setup().program().equals(open));
    boolean young = played.filter(last -> last.millis() <= YOUNG_GAME_MILLIS).isPresent();
    if (young && previous != null) {
      return Optional.of(previous);
    }
    return played
        .or(this::pausedGame)
        .or(() -> Optional.ofNullable(open).map(app -> earlier.get(app.id())));
  }

  /** Returns the id of the game whose pages are open, or "phone". */
  public String subject() {
    Program program = openProgram();
    return watched != null && shell.top() instanceof WatchPage
        ? watched.setup().program().id()
        : program == null ? "phone" : program.id();
  }

  /** Shows a game's menu, with the way back to the idle screen behind it. */
  public void openMenu(Program program) {
    if (shell.pages().get(0) instanceof OnlyGamePage) {
      shell.home(new GameMenu(this, program));
      return;
    }
    GamesList list = new GamesList(this);
    list.select(programs.indexOf(program));
    shell.home(mainMenu.apply(this), list, new GameMenu(this, program));
  }

  /** Starts a new game, after recording the score of the paused one. */
  public void start(Program program, OptionalLong seed) {
    openMenu(program);
    saver.giveUp(program);
    Setup setup =
        shell
            .settings()
            .setup(program, ignored -> {})
            .withSeed(seed.isPresent() ? seed.getAsLong() : shell.environment().newSeed())
            .withMemory(shell.storage().memory(program.id()));
    play(setup, OptionalInt.empty());
  }

  /** Starts a new game that is set up as a replay was, to beat that replay's score. */
  void challenge(Setup setup, int rival) {
    // The app may have been reloaded since the replay was read.
    Program program =
        programs.stream()
            .filter(known -> known.id().equals(setup.program().id()))
            .findFirst()
            .orElse(setup.program());
    openMenu(program);
    saver.giveUp(program);
    play(
        program.equals(setup.program()) ? setup : setup.withProgram(program),
        OptionalInt.of(rival));
  }

  private void play(Setup setup, OptionalInt rival) {
    LiveGame fresh = new LiveGame(setup, false, rival);
    putAwayGame();
    begin(fresh);
    GamePage page = new GamePage(this, fresh);
    fresh.start();
    shell.open(page);
    page.run();
  }

  /** Keeps the game in hand for clips, as another takes its place. */
  private void putAwayGame() {
    if (game != null && game.now() > YOUNG_GAME_MILLIS) {
      previous = game.replay();
      earlier.put(game.program().id(), previous);
    }
    game = null;
  }

  private void begin(LiveGame next) {
    if (game != null && !game.setup().equals(next.setup())) {
      putAwayGame();
    }
    game = next;
    movedOn();
    if (!isLastPlayed(next.program())) {
      shell.set(Setting.LAST_GAME.key, next.program().id());
    }
  }

  void resume(Program program) {
    PausedGame paused = shell.storage().paused(program).orElse(null);
    if (paused == null) {
      shell.notice("That game can't be continued");
    } else if (game != null && GameSaver.isStoredAs(game, paused)) {
      show(game); // It is still in hand, and need not be played again.
    } else {
      Bookmark place = new Bookmark(paused.replay(), paused.rival());
      bookmark = place;
      replay("Continuing", place, restored -> continued(paused, restored));
    }
  }

  private void continued(PausedGame paused, LiveGame restored) {
    GameSaver.Match match = saver.compare(paused, restored);
    if (match == GameSaver.Match.LOST) {
      saver.close(saver.withSnapshot(paused));
      game = null;
      bookmark = null;
      String why = "This game no longer plays the same. Its score and memory are kept.";
      shell.open(new TextPage(shell, "App changed", why));
      return;
    }
    show(restored);
    if (match == GameSaver.Match.DIFFERENT) {
      shell.notice("App changed: game may differ");
    }
    rewind(rewindHeld);
  }

  /** Takes a reloaded app's game to where its old code had got to. */
  void reloaded(Bookmark place, Consumer<LiveGame> then) {
    bookmark = place;
    replay("Reloading", place, then);
  }

  /** Plays a game's keys again over its menu, and then hands it on, unless that is cancelled. */
  void replay(String title, Bookmark place, Consumer<LiveGame> then) {
    openMenu(place.replay().setup().program());
    Playhead playhead = new Playhead(place.replay(), place.rival());
    ProgressPage.play(
        shell,
        title,
        playhead,
        place.replay().millis(),
        () -> {
          begin(playhead.game());
          bookmark = place;
          then.accept(playhead.game());
        });
  }

  /** Shows a game's still board. */
  GamePage show(LiveGame paused) {
    watched = null;
    // A game that was saved in mid-play may have keys down that nobody is holding now.
    paused.releaseAll();
    GamePage page = new GamePage(this, paused);
    shell.open(page);
    return page;
  }

  /** The player has taken the game on from where it was restored. */
  void movedOn() {
    watched = null;
    bookmark = null;
  }

  void finished(LiveGame over) {
    boolean record = saver.finish(over);
    openMenu(over.program());
    GameOverPage result = new GameOverPage(this, over, record);
    shell.open(result);
    shell.output().gameOver(over.replay(), result.inWords());
  }

  /** Pauses a game that is running. */
  public void pause() {
    if (shell.top() instanceof GamePage page && page.isRunning()) {
      page.leave();
    }
  }

  /** Freezes the game or replay on the screen, or runs one tick of a frozen one. */
  public void step() {
    if (shell.top() instanceof GamePage page) {
      page.step();
    } else if (shell.top() instanceof WatchPage page) {
      page.keyDown(Key.HASH);
    }
  }

  /** Starts or stops rewinding the game on the screen, or the one whose menu is open. */
  public void rewind(boolean held) {
    rewindHeld = held;
    RewindPage rewinding = find(RewindPage.class);
    Program program = openProgram();
    if (rewinding != null) {
      if (!held) {
        while (!shell.top().equals(rewinding)) {
          shell.back();
        }
        rewinding.stop();
      }
    } else if (held
        && program != null
        && find(WatchPage.class) == null
        && find(ProgressPage.class) == null) {
      if (game != null && game.program().equals(program)) {
        watched = null;
        shell.open(new RewindPage(this, game));
      } else if (shell.storage().hasPaused(program.id())) {
        resume(program);
      }
    }
  }

  /** Plays a replay once, unseen, to find its length and its score, and then shows it. */
  public void watch(Replay replay) {
    pause();
    watched = replay;
    Playhead whole = new Playhead(replay);
    ProgressPage.play(
        shell, "Opening", whole, replay.millis(), () -> shell.open(new WatchPage(this, whole)));
  }

  void replace(Program old, Program newer) {
    programs.replaceAll(program -> program.equals(old) ? newer : program);
  }

  /** Returns the furthest that the player has taken the last game, unless that was its end. */
  Optional<Bookmark> bookmark() {
    if (bookmark != null) {
      return Optional.of(bookmark);
    }
    LiveGame last = game;
    return last == null || last.finished()
        ? Optional.empty()
        : lastPlayed().map(replay -> new Bookmark(replay, last.rival()));
  }

  /**
   * Closes the replay or game whose app has crashed, and shows why. A game's score still counts,
   * and one that crashed on its way back stays paused until the app is fixed.
   */
  public void crashed(AppCrashException crash) {
    Replay replay =
        shell.top() instanceof ProgressPage page
            ? page.replay()
            : lastGame().orElseThrow(() -> crash);
    if (shell.top() instanceof ProgressPage) {
      shell.back();
    } else if (watched != null) {
      if (shell.top() instanceof WatchPage) {
        shell.back();
      }
    } else if (game != null) {
      openMenu(game.program());
      if (bookmark == null) {
        saver.finish(game);
      }
    }
    shell.output().crashed(crash, replay);
    shell.open(new TextPage(shell, "App crashed", crash.brief()));
  }

  @Nullable Program openProgram() {
    GameMenu menu = find(GameMenu.class);
    return menu == null ? null : menu.program;
  }

  private <T extends Page> @Nullable T find(Class<T> kind) {
    for (Page page : shell.pages()) {
      if (kind.isInstance(page)) {
        return kind.cast(page);
      }
    }
    return null;
  }
}
