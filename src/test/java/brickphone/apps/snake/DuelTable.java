package brickphone.apps.snake;

import brickphone.api.Key;
import brickphone.core.Setup;
import brickphone.replay.LiveGame;
import brickphone.replay.Replay;
import brickphone.testing.Games;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A duel with its board in view, in which a bot plays player 1 by pressing keys. */
public final class DuelTable {
  /** No round is played for longer, so that a stalemate shows as a match that did not finish. */
  private static final int MOST_STEPS_A_ROUND = 3000;

  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  final LiveGame game;
  private final SnakeDuel app = new SnakeDuel();
  private final List<Long> stepNanos = new ArrayList<>();
  private int longestRound;

  /** Starts a match with a header such as "seed 3; set rival hard". */
  public DuelTable(String header) {
    Setup setup = Games.replay("app duel;" + header).setup();
    game = new LiveGame(setup.withProgram(Games.program(() -> app)), false);
    game.start();
  }

  Duel duel() {
    return app.duel();
  }

  /** Plays the match as the careful bot, or as one of the phone's strengths. */
  public DuelTable playAs(String bot) {
    Board board = duel().arena().board;
    return play(bot.equals("careful") ? CarefulBot::choose : new Opponent(bot, board, 0)::choose);
  }

  DuelTable play(Function<Arena, Direction> bot) {
    int round = 0;
    while (!game.finished()
        && round < MOST_STEPS_A_ROUND
        && stepNanos.size() < 10 * MOST_STEPS_A_ROUND) {
      if (duel().phase() == Duel.Phase.MOVING) {
        steer(bot.apply(duel().arena()));
        longestRound = Math.max(longestRound, ++round);
      } else {
        round = 0;
      }
      long began = THREADS.getCurrentThreadCpuTime();
      game.advanceTo(game.deadline());
      if (round > 0) {
        stepNanos.add(THREADS.getCurrentThreadCpuTime() - began);
      }
    }
    return this;
  }

  private void steer(Direction way) {
    if (way != duel().arena().snake(0).head().way()) {
      Key key = List.of(Key.TWO, Key.SIX, Key.EIGHT, Key.FOUR).get(way.ordinal());
      game.advanceTo(game.deadline() - 40);
      game.press(key);
      game.release(key);
    }
  }

  public boolean phoneWon() {
    return game.ending().startsWith("Phone wins");
  }

  public boolean finished() {
    return game.finished();
  }

  /** Returns the processor's time for each step, with the phone's thinking and the drawing. */
  public List<Long> stepNanos() {
    return stepNanos;
  }

  public int longestRound() {
    return longestRound;
  }

  public Replay replay() {
    return game.replay();
  }
}
