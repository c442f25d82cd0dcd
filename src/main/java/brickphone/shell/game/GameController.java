package brickphone.shell.game;

import brickphone.clip.CarriedGame;
import brickphone.core.AppCrashException;
import brickphone.core.Program;
import brickphone.core.Setup;
import brickphone.replay.LiveGame;
import brickphone.replay.Playhead;
import brickphone.replay.Replay;
import brickphone.shell.storage.PausedGame;
import brickphone.shell.storage.Purpose;
import brickphone.shell.ui.Page;
import brickphone.shell.ui.QuestionPage;
import brickphone.shell.ui.Shell;
import brickphone.shell.ui.Status;
import brickphone.shell.ui.TextPage;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The life of a game. An {@link Attempt} is started, and then paused, continued and rewound any
 * number of times, until it finishes, crashes or is replaced. {@link GameSaver} stores each of
 * those steps, and {@link GameHistory} remembers which game is which. A replay is only watched.
 *
 * <p>Calls may throw {@link AppCrashException}, which the session hands back to {@link #crashed}.
 */
public final class GameController {
  public final GameMenus menus;
  public final GameHistory history;
  final GameSaver saver;
  private final Shell shell;
  private boolean rewindHeld;

  public GameController(
      Shell shell, List<Program> programs, Function<GameController, Page> mainMenu) {
    this.shell = shell;
    this.saver = new GameSaver(shell.storage(), shell.environment());
    this.menus = new GameMenus(this, programs, mainMenu);
    this.history = new GameHistory(shell, menus);
  }

  public Shell shell() {
    return shell;
  }

  /** Runs what starts a game, after asking if that would end a paused one. */
  void askBefore(String title, Program program, Runnable start) {
    if (shell.storage().hasPaused(program.id())) {
      shell.open(new QuestionPage(shell, title, "End paused game", start));
    } else {
      start.run();
    }
  }

  /** Starts the player's own game. The score and memory of the paused one are stored first. */
  public void start(Program program, OptionalLong seed) {
    replaceGameOf(program);
    Setup setup =
        shell
            .settings()
            .setup(program, ignored -> {})
            .withSeed(seed.isPresent() ? seed.getAsLong() : shell.environment().newSeed())
            .withMemory(shell.storage().memory(program.id()));
    play(setup, Purpose.OWN);
  }

  /** Starts a game that is set up as another was. */
  void start(Setup setup, Purpose purpose) {
    // The app may have been reloaded since the other game was read.
    Program program = menus.withId(setup.program().id()).orElse(setup.program());
    replaceGameOf(program);
    play(program.equals(setup.program()) ? setup : setup.withProgram(program), purpose);
  }

  private void replaceGameOf(Program program) {
    menus.open(program);
    saver.giveUp(program);
  }

  private void play(Setup setup, Purpose purpose) {
    Attempt attempt = new Attempt(new LiveGame(setup, false), purpose);
    history.started(attempt);
    menus.notePlayed(setup.program());
    GamePage page = new GamePage(this, attempt);
    attempt.game().start();
    shell.open(page);
    page.run();
  }

  /** Pauses a game that is running. */
  public void pause() {
    if (shell.top() instanceof GamePage page && page.isRunning()) {
      page.leave();
    }
  }

  /** Opens the menu of a game that the player has left. One that was dying dies first. */
  void paused(Attempt attempt) {
    attempt.game().playOutDying();
    if (attempt.game().finished()) {
      finished(attempt);
    } else {
      menus.open(attempt.program());
    }
  }

  /** Continues an app's paused game. */
  void resume(Program program) {
    Attempt inHand = inHand(program).filter(saver::isPaused).orElse(null);
    PausedGame paused = shell.storage().paused(program).orElse(null);
    if (inHand != null) {
      goOn(inHand);
    } else if (paused != null) {
      restore("Continuing", paused.replay(), game -> continued(saver.reconcile(paused, game)));
    } else {
      shell.notice("That game can't be continued");
    }
  }

  private void continued(GameSaver.Restored restored) {
    if (restored.match() == GameSaver.Match.LOST) {
      saver.giveUp(restored.attempt().program());
      String why = "This game no longer plays the same. Its score and memory are kept.";
      shell.open(new TextPage(shell, "App changed", why));
      return;
    }
    goOn(restored.attempt());
    if (restored.match() == GameSaver.Match.DIFFERENT) {
      shell.notice("App changed: game may differ");
    }
    rewind(rewindHeld);
  }

  /** Shows a game to play on. One that was saved as it died is over. */
  private void goOn(Attempt attempt) {
    show(attempt);
    attempt.game().playOutDying();
    if (attempt.game().finished()) {
      finished(attempt);
    }
  }

  /** Plays a game's keys again over its menu, and then hands it on, unless that is cancelled. */
  void restore(String title, Replay keys, Consumer<LiveGame> then) {
    menus.open(keys.setup().program());
    Playhead playhead = new Playhead(keys);
    ProgressPage.play(shell, title, playhead, keys.millis(), () -> then.accept(playhead.game()));
  }

  /** Shows a restored game's still board, and stores it, so that Continue gives the same. */
  GamePage show(Attempt attempt) {
    history.restored(attempt);
    menus.notePlayed(attempt.program());
    // A game that was saved in mid-play may have keys down that nobody is holding now.
    attempt.game().releaseAll();
    saver.pause(attempt);
    GamePage page = new GamePage(this, attempt);
    shell.open(page);
    return page;
  }

  /** Starts or stops rewinding the game on the screen, or the one whose menu is open. */
  public void rewind(boolean held) {
    rewindHeld = held;
    Optional<RewindPage> rewinding = shell.find(RewindPage.class);
    if (!held) {
      rewinding.ifPresent(RewindPage::stop);
    } else if (rewinding.isEmpty()
        && shell.find(WatchPage.class).isEmpty()
        && shell.find(ProgressPage.class).isEmpty()) {
      menus.openApp().ifPresent(this::startRewinding);
    }
  }

  private void startRewinding(Program program) {
    Attempt inHand = inHand(program).orElse(null);
    boolean paused =
        shell.storage().hasPaused(program.id()) && shell.find(GamePage.class).isEmpty();
    if (paused && (inHand == null || !saver.isPaused(inHand))) {
      resume(program);
    } else if (inHand != null) {
      shell.open(new RewindPage(this, inHand));
    }
  }

  /** Takes a game back to an earlier time. What it scored before its first rewind counts. */
  void rewound(Attempt attempt, long millis) {
    Replay cut = attempt.game().replay().upTo(millis);
    restore(
        RewindPage.TITLE,
        new Replay(cut.setup(), true, cut.steps()),
        game -> {
          if (saver.countScore(attempt)) {
            shell.output().report("Your " + attempt.game().best() + " is the new top score.");
          }
          goOn(new Attempt(game, attempt.purpose()));
        });
  }

  void finished(Attempt attempt) {
    boolean record = saver.finish(attempt);
    menus.open(attempt.program());
    GameOverPage result = new GameOverPage(this, attempt, record);
    shell.open(result);
    shell.output().announce(result.inWords());
    shell.files().gameEnded(attempt.game().replayToShare());
  }

  /** Freezes the game or replay on the screen, or runs one tick of a frozen one. */
  public void step() {
    if (shell.top() instanceof AppPage page) {
      page.step();
    }
  }

  /** Plays a replay once, unseen, to find its length and its score, and then shows it. */
  public void watch(CarriedGame game) {
    pause();
    shell.find(WatchPage.class).ifPresent(shell::close);
    Playhead whole = new Playhead(game.replay());
    Runnable show = () -> shell.open(new WatchPage(this, game, whole.game()));
    ProgressPage.play(shell, "Opening", whole, game.replay().millis(), show);
  }

  /** Holds a replay still while a dialog covers it, and lets it go on afterwards. */
  public void holdReplay(boolean held) {
    if (shell.top() instanceof WatchPage page) {
      page.hold(held);
    }
  }

  /**
   * Closes the replay or game whose app has crashed, and shows why. A game's score still counts,
   * and one that crashed on its way back stays paused until the app is fixed.
   */
  public void crashed(AppCrashException crash) {
    LiveGame game;
    if (shell.top() instanceof AppPage page && !(page instanceof GamePage)) {
      game = page.game();
      shell.back();
    } else {
      Attempt attempt = history.current().orElseThrow(() -> crash);
      game = attempt.game();
      menus.open(attempt.program());
      saver.finish(attempt);
    }
    shell.output().report(Status.problem("the app crashed.\n" + crash.report()));
    shell.files().saveCrash(game.replayToShare());
    shell.open(new TextPage(shell, "App crashed", crash.brief()));
  }

  private Optional<Attempt> inHand(Program program) {
    return history.current().filter(attempt -> attempt.program().equals(program));
  }
}
