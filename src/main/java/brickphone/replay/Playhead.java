package brickphone.replay;

import brickphone.core.Game;
import java.util.function.BooleanSupplier;

/**
 * Plays a replay's keys into a new game, forwards, in as many goes as the caller likes. Its checks
 * are written anew. Times are whole milliseconds.
 */
public final class Playhead {
  /** The most game time that passes between two chances to stop. */
  private static final long STRIDE_MILLIS = 100;

  private final Replay replay;
  private final LiveGame game;
  private boolean started;
  private int next;
  private boolean failedCheck;

  /** When the next step begins. */
  private long stepTime;

  /** Runs none of the app's code yet. */
  public Playhead(Replay replay) {

    this.replay = replay;
    this.game = new LiveGame(replay.setup(), replay.rewound());
  }

  /** Plays up to and including an instant, or to the end. */
  public void playTo(long millis) {
    playTo(millis, () -> true);
  }

  /** Plays towards an instant for as long as it may go on. Returns whether it got there. */
  public boolean playTo(long millis, BooleanSupplier mayGoOn) {
    game.program()
        .supervise(
            () -> {
              if (!started) {
                started = true;
                game.start();
              }
              while (!hasReached(millis) && mayGoOn.getAsBoolean()) {
                stride(millis);
              }
            });
    return hasReached(millis);
  }

  private boolean hasReached(long millis) {
    return ended() || (game.now() >= millis && nextStep() > game.now());
  }

  private void stride(long limit) {
    Step step = replay.steps().get(next);
    if (step instanceof Step.Wait) {
      long end = nextStep();
      game.advanceTo(Math.min(game.now() + STRIDE_MILLIS, Math.min(end, limit)));
      if (game.now() < end) {
        return;
      }
      stepTime = end;
    }
    step.work(game::press, game::release);
    failedCheck |= isFailedCheck(step);
    next++;
  }

  private boolean isFailedCheck(Step step) {
    return step instanceof Step.ExpectScore check && check.score() != game.score();
  }

  /** Returns whether the game, played to its end, has had every score that its replay expects. */
  public boolean playedAsExpected() {
    return !failedCheck && replay.steps().stream().skip(next).noneMatch(this::isFailedCheck);
  }

  private long nextStep() {
    return stepTime + (replay.steps().get(next) instanceof Step.Wait wait ? wait.millis() : 0);
  }

  /** Returns when something next happens, which is the end if nothing else does. */
  public long nextEvent() {
    return ended() ? Game.NEVER : Math.min(nextStep(), game.nextEvent());
  }

  public boolean ended() {
    return next == replay.steps().size() || game.finished();
  }

  public LiveGame game() {
    return game;
  }
}
