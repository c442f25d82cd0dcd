package brickphone.shell.game;

import brickphone.api.Key;
import brickphone.core.AppCrashException;
import brickphone.core.Program;
import brickphone.core.Setup;
import brickphone.replay.LiveGame;
import brickphone.replay.Replay;
import brickphone.shell.storage.PausedGame;
import brickphone.shell.ui.Page;
import brickphone.shell.ui.Shell;
import brickphone.shell.ui.TextPage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Starts, continues and ends games, so that no game and no score is lost. Its calls may throw
 * {@link AppCrashException}, which the session hands back to {@link #crashed}.
 */
public final class GameController {
  private static final long YOUNG_GAME_MILLIS = 2000;

  final GameSaver saver;

  private final Shell shell;
  private final List<Program> programs;
  private final Function<GameController, Page> mainMenu;

  /** The game on the screen, or the last one that was. */
  private @Nullable LiveGame game;

  /** Where to return at each reload, even if one version of the code doesn't get that far. */
  private @Nullable Replay bookmark;

  /** The replay being watched, which takes the blame for a crash. */
  private @Nullable Replay watched;

  /** The game before the last one, of the same app. */
  private @Nullable LiveGame previous;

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

  /** Adds an app to the list of games. */
  public void install(Program program) {
    programs.add(program);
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
    Optional<Replay> played =
        lastPlayed().filter(last -> last.setup().program().equals(openProgram()));
    boolean young = played.filter(last -> last.millis() <= YOUNG_GAME_MILLIS).isPresent();
    return young && previous != null ? Optional.of(previous.replay()) : played.or(this::pausedGame);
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
    LiveGame fresh = begin(setup);
    GamePage page = new GamePage(this, fresh);
    fresh.start();
    shell.open(page);
    page.run();
  }

  private LiveGame begin(Setup setup) {
    LiveGame next = new LiveGame(setup);
    if (game != null && !game.replay().setup().equals(setup)) {
      previous = game.program().equals(setup.program()) ? game : null;
    }
    game = next;
    bookmark = null;
    watched = null;
    return next;
  }

  void resume(Program program) {
    PausedGame paused = shell.storage().paused(program).orElse(null);
    if (paused == null) {
      shell.notice("That game can't be continued");
      return;
    }
    GameSaver.Match match = saver.compare(paused, restore(paused.replay()).game());
    if (match == GameSaver.Match.DIFFERENT) {
      shell.notice("App changed: game may differ");
    } else if (match == GameSaver.Match.LOST) {
      openMenu(program);
      saver.close(saver.withSnapshot(paused));
      game = null;
      bookmark = null;
      String why = "This game no longer plays the same. Its score and memory are kept.";
      shell.open(new TextPage(shell, "App changed", why));
    }
  }

  /** Plays a game's keys again, and shows its still board. */
  GamePage restore(Replay sofar) {
    openMenu(sofar.setup().program());
    LiveGame restored = begin(sofar.setup());
    bookmark = sofar;
    restored.start(sofar);
    GamePage page = new GamePage(this, restored);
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
    shell.open(new GameOverPage(this, over, record));
    shell.output().gameOver(over.replay());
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
    if (shell.top() instanceof RewindPage page) {
      if (!held) {
        page.stop();
      }
      return;
    }
    Program program = openProgram();
    if (held && program != null && !(shell.top() instanceof WatchPage)) {
      boolean current = game != null && game.program().equals(program);
      if (!current && shell.storage().hasPaused(program.id())) {
        resume(program);
      }
      if (game != null && game.program().equals(program)) {
        watched = null;
        shell.open(new RewindPage(this, game));
      }
    }
  }

  public void watch(Replay replay) {
    pause();
    watched = replay;
    shell.open(new WatchPage(shell, replay));
  }

  void replace(Program old, Program newer) {
    programs.replaceAll(program -> program.equals(old) ? newer : program);
  }

  /** Returns the furthest that the player has taken the last game, unless that was its end. */
  Optional<Replay> bookmark() {
    if (bookmark != null) {
      return Optional.of(bookmark);
    }
    return game == null || game.finished() ? Optional.empty() : lastPlayed();
  }

  /**
   * Closes the replay or game whose app has crashed, and shows why. A game's score still counts,
   * and one that crashed on its way back stays paused until the app is fixed.
   */
  public void crashed(AppCrashException crash) {
    Replay replay = lastGame().orElseThrow(() -> crash);
    if (watched != null) {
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
    for (Page page : shell.pages()) {
      if (page instanceof GameMenu menu) {
        return menu.program;
      }
    }
    return null;
  }
}
