package brickphone.shell.game;

import brickphone.core.Program;
import brickphone.core.Setup;
import brickphone.replay.Notes;
import brickphone.replay.Notes.Rival;
import brickphone.replay.Replay;
import brickphone.shell.challenge.Challenge;
import brickphone.shell.challenge.Challenges;
import brickphone.shell.challenge.ChatLine;
import brickphone.shell.challenge.Daily;
import brickphone.shell.challenge.Race;
import brickphone.shell.challenge.RaceCard;
import brickphone.shell.storage.Purpose;
import brickphone.shell.storage.Slot;
import brickphone.shell.ui.Shell;
import brickphone.text.BadInputException;
import org.jspecify.annotations.Nullable;

/** Starts tries at the daily game and against rivals, and sends the answer. */
public final class ChallengeController {
  final Challenges stored;
  private final GameController games;
  private final Shell shell;

  /** The last race, which is kept so that a pause need not play the rival's keys again. */
  private @Nullable Race race;

  ChallengeController(GameController games) {
    this.games = games;
    this.shell = games.shell();
    this.stored = new Challenges(shell.storage());
  }

  /** Starts a try at today's daily game at once. */
  public void startDaily() {
    games.menus.withId(Daily.APP).ifPresent(app -> start(app, Challenge.daily(shell.today())));
  }

  /** Starts a try. A rival's card comes first, and a question if another try is paused. */
  void offer(Program program, Challenge challenge) {
    Rival rival = challenge.rival();
    Runnable start =
        () -> games.askBefore("New try", challenge.slot(program), () -> start(program, challenge));
    if (rival == null) {
      start.run();
    } else {
      shell.open(new RaceCard(shell, rival, challenge.rivalReplay(program), start));
    }
  }

  void start(Program program, Challenge challenge) {
    Setup setup =
        Daily.dateIn(challenge.id())
            .map(date -> Daily.setup(shell.settings().setup(program, ignored -> {}), date))
            .orElseGet(() -> challenge.rivalReplay(program).setup());
    boolean onItsDay = Daily.dateOf(setup).filter(shell.today()::equals).isPresent();
    stored.started(challenge, setup);
    games.start(setup, new Purpose.Try(challenge.id(), onItsDay, Notes.against(challenge.rival())));
  }

  /** Ends a paused try, and shows its result. Some games have no end of their own. */
  void end(Slot slot) {
    shell
        .storage()
        .paused(slot)
        .ifPresent(
            paused ->
                games.restore(
                    "Ending",
                    slot,
                    paused.replay(),
                    game -> {
                      Attempt attempt = games.saver.reconcile(paused, game).attempt();
                      games.history.restored(attempt);
                      games.finished(attempt);
                    }));
  }

  /** Returns the race that a game is part of, or null. */
  @Nullable Race raceOf(Attempt attempt) {
    if (race == null || !race.game.equals(attempt.game())) {
      race = null;
      Challenge challenge = stored.find(attempt.purpose().challenge()).orElse(null);
      Rival rival = challenge == null ? null : challenge.rival();
      if (challenge != null && rival != null) {
        race =
            new Race(
                attempt.game(),
                challenge.rivalReplay(attempt.program()),
                rival.score(),
                attempt.purpose().notes().counted());
      }
    }
    return race;
  }

  /**
   * Sends a try that is over. One that was rewound has no replay of what counted, so the best goes.
   */
  void send(Attempt attempt) {
    if (attempt.game().rewound()) {
      sendBest(attempt.slot());
    } else {
      send(attempt.replay(), attempt.game().best());
    }
  }

  void sendBest(Slot slot) {
    Challenge challenge =
        stored
            .find(slot.challenge())
            .filter(found -> !found.bestGame().isEmpty())
            .orElseThrow(
                () ->
                    new BadInputException("There is no try to send yet. Score some points first."));
    send(challenge.bestReplay(slot.program()), challenge.best());
  }

  private void send(Replay game, int score) {
    Replay signed = games.history.signed(game);
    shell.host().sendLink(ChatLine.of(signed, score), signed);
  }
}
