package brickphone.shell.game;

import brickphone.clip.CarriedGame;
import brickphone.core.AppCrashException;
import brickphone.core.Program;
import brickphone.core.Setup;
import brickphone.replay.LiveGame;
import brickphone.replay.Notes;
import brickphone.replay.Playhead;
import brickphone.replay.Replay;
import brickphone.shell.storage.PausedGame;
import brickphone.shell.storage.Purpose;
import brickphone.shell.storage.Slot;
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
  public final ChallengeController challenges;
  final GameSaver saver;
  private final Shell shell;
  private boolean rewindHeld;

  public GameController(
      Shell shell, List<Program> programs, Function<GameController, Page> mainMenu) {
    this.shell = shell;
    this.challenges = new ChallengeController(this);
    this.saver = new GameSaver(shell.storage(), shell.environment(), challenges.stored);
    this.menus = new GameMenus(this, programs, mainMenu);
    this.history = new GameHistory(shell, menus, challenges.stored);
  }

  public Shell shell() {
    return shell;
  }

  /** Runs what starts a game, after asking if that would end a paused one. */
  void askBefore(String title, Slot slot, Runnable start) {
    if (shell.storage().hasPaused(slot.name())) {
      shell.open(new QuestionPage(shell, title, "End paused game", start));
    } else {
      start.run();
    }
  }

  /** Starts the player's own game with a new seed, after asking if that would end a paused one. */
  void askToStart(String title, Program program) {
    askBefore(title, Slot.own(program), () -> start(program, OptionalLong.empty()));
  }

  /** Starts the player's own game. The score and memory of the paused one are stored first. */
  public void start(Program program, OptionalLong seed) {
    replace(Slot.own(program));
    Setup setup =
        shell
            .settings()
            .setup(program, ignored -> {})
            .withSeed(seed.isPresent() ? seed.getAsLong() : shell.environment().newSeed())
            .withMemory(shell.storage().memory(program.id()));
    play(setup, new Purpose.Own());
  }

  private void replace(Slot slot) {
    menus.open(slot);
    saver.giveUp(slot);
  }

  /** Starts a try in place of the paused one, if there is one. */
  void start(Setup setup, Purpose.Try purpose) {
    replace(new Slot(setup.program(), purpose.challenge()));
    play(setup, purpose);
  }

  private void play(Setup setup, Purpose purpose) {
    Attempt attempt = new Attempt(new LiveGame(setup, false), purpose);
    history.started(attempt);
    menus.notePlayed(attempt.slot());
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
      menus.open(attempt.slot());
    }
  }

  /** Continues a paused game. */
  void resume(Slot slot) {
    Attempt inHand = inHand(slot).filter(saver::isPaused).orElse(null);
    PausedGame paused = shell.storage().paused(slot).orElse(null);
    if (inHand != null) {
      goOn(inHand);
    } else if (paused != null) {
      restore(
          "Continuing", slot, paused.replay(), game -> continued(saver.reconcile(paused, game)));
    } else {
      shell.notice("That game can't be continued");
    }
  }

  private void continued(GameSaver.Restored restored) {
    if (restored.match() == GameSaver.Match.LOST) {
      saver.giveUp(restored.attempt().slot());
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
    GamePage page = show(attempt);
    attempt.game().playOutDying();
    if (attempt.game().finished()) {
      finished(attempt);
    } else {
      page.fetchRival();
    }
  }

  /** Plays a game's keys again over its menu, and then hands it on, unless that is cancelled. */
  void restore(String title, Slot slot, Replay keys, Consumer<LiveGame> then) {
    menus.open(slot);
    Playhead playhead = new Playhead(keys);
    ProgressPage.play(shell, title, playhead, keys.millis(), () -> then.accept(playhead.game()));
  }

  /** Shows a restored game's still board, and stores it, so that Continue gives the same. */
  GamePage show(Attempt attempt) {
    history.restored(attempt);
    menus.notePlayed(attempt.slot());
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
      menus.openSlot().ifPresent(this::startRewinding);
    }
  }

  private void startRewinding(Slot slot) {
    Attempt inHand = inHand(slot).orElse(null);
    boolean paused = shell.storage().hasPaused(slot.name()) && shell.find(GamePage.class).isEmpty();
    if (paused && (inHand == null || !saver.isPaused(inHand))) {
      resume(slot);
    } else if (inHand != null) {
      shell.open(new RewindPage(this, inHand));
    }
  }

  /** Takes a game back to an earlier time. What it scored before its first rewind counts. */
  void rewound(Attempt attempt, long millis) {
    Replay cut = attempt.game().replay().upTo(millis);
    restore(
        RewindPage.TITLE,
        attempt.slot(),
        new Replay(cut.setup(), true, cut.steps()),
        game -> {
          if (saver.countScore(attempt)) {
            shell.output().report("Your " + attempt.game().best() + " is the new top score.");
          }
          goOn(new Attempt(game, attempt.purpose().rewoundAt(attempt.game().best())));
        });
  }

  void finished(Attempt attempt) {
    boolean record = saver.finish(attempt);
    menus.open(attempt.slot());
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

  public void watch(CarriedGame game) {
    WatchPage.open(this, game, game.replay().notes().by());
  }

  /** Shows a game of the player's own, such as a record. */
  void watchOwn(Replay game) {
    WatchPage.open(this, CarriedGame.whole(history.signed(game)), Notes.Rival.OWN);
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
      menus.open(attempt.slot());
      saver.finish(attempt);
    }
    shell.output().report(Status.problem("the app crashed.\n" + crash.report()));
    shell.files().saveCrash(game.replayToShare());
    shell.open(new TextPage(shell, "App crashed", crash.brief()));
  }

  private Optional<Attempt> inHand(Slot slot) {
    return history.current().filter(attempt -> attempt.slot().equals(slot));
  }
}
