package brickphone.apps.snake;

import brickphone.api.Key;
import brickphone.api.Phone;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** One match of Snake Duel, round after round. Player 0 is a person, and player 1 the rival. */
final class Duel {
  private static final int READY_MILLIS = 1500;
  private static final int ROUNDS_TO_WIN = 3;
  private static final int MEALS_A_WIN_IS_WORTH = 10;

  enum Phase {
    READY,
    MOVING,
    CRASHED
  }

  final Blink blink;
  private final Phone phone;
  private final Board board;
  private final Placer placer;

  /** The phone's play. Between friends there is none. */
  private final @Nullable Opponent opponent;

  private final Steering[] steering = new Steering[2];
  private final boolean[] crashed = new boolean[2];
  private final int[] wins = new int[2];
  private Arena arena;
  private Phase phase;
  private int score;

  Duel(Phone phone) {
    this.phone = phone;
    blink = new Blink(phone);
    board = phone.option("edges").equals("wrap") ? Board.endless(20, 9) : Board.fenced(20, 9);
    placer = new Placer(board, phone.seed());
    String rival = phone.option("rival");
    opponent = rival.equals("friend") ? null : new Opponent(rival, board, 1);
    if (betweenFriends()) {
      phone.splitKeypad();
    }
    earn(0);
    beginRound();
  }

  private void beginRound() {
    arena = new Arena(board, placer);
    for (int player = 0; player < 2; player++) {
      steering[player] = new Steering(phone, arena.snake(player).head().way());
    }
    phase = Phase.READY;
    phone.dying(false);
    blink.start(READY_MILLIS);
  }

  void press(Key key) {
    if (!betweenFriends()) {
      steering[0].press(key);
    } else if (key.player() != 0) {
      steering[key.player() - 1].press(key.unsplit());
    }
  }

  void tick() {
    if (phase == Phase.MOVING) {
      step();
    } else if (blink.tick()) {
      endWait();
    }
  }

  private void endWait() {
    if (phase == Phase.READY) {
      phase = Phase.MOVING;
      phone.tickEvery(Duration.ofMillis(Rules.stepMillis(phone.level())));
    } else if (isDecided()) {
      phone.finish(result());
    } else {
      beginRound();
    }
  }

  private void step() {
    Direction[] ways = {
      steering[0].take(), opponent == null ? steering[1].take() : opponent.choose(arena)
    };
    crashed[0] = arena.crashes(0, ways);
    crashed[1] = arena.crashes(1, ways);
    if (crashed[0] || crashed[1]) {
      endRound();
      return;
    }
    int eater = arena.move(ways);
    if (eater != Arena.NOBODY) {
      Signal.MEAL.give(phone);
      arena.placeFood(placer);
      earn(eater == 0 ? 1 : 0);
    }
  }

  private void endRound() {
    phase = Phase.CRASHED;
    if (survivor() != Arena.NOBODY) {
      wins[survivor()]++;
    }
    earn(survivor() == 0 ? MEALS_A_WIN_IS_WORTH : 0);
    Signal.CRASH.give(phone);
    phone.dying(crashed[0] || betweenFriends());
    blink.start(Blink.AFTER_CRASH_MILLIS);
  }

  private void earn(int meals) {
    if (!betweenFriends()) {
      score += meals * phone.level();
      phone.score(score);
    }
  }

  /** Returns who won the round that has just ended, or nobody if both crashed. */
  int survivor() {
    return crashed[0] == crashed[1] ? Arena.NOBODY : crashed[0] ? 1 : 0;
  }

  boolean isDecided() {
    return Math.max(wins[0], wins[1]) == ROUNDS_TO_WIN;
  }

  private String result() {
    int winner = survivor();
    return victory(winner) + " " + wins[winner] + "-" + wins[1 - winner];
  }

  String victory(int player) {
    if (betweenFriends()) {
      return "Player " + (player + 1) + " wins";
    }
    return player == 0 ? "You win" : "Phone wins";
  }

  String hint() {
    if (betweenFriends()) {
      return "Player 1, solid: {p1-up} {p1-left} {p1-down} {p1-right}"
          + " · Player 2, hollow: {p2-up} {p2-left} {p2-down} {p2-right}";
    }
    return "You are the solid snake · " + steering[0].hint();
  }

  boolean betweenFriends() {
    return opponent == null;
  }

  /** A crashed snake blinks. So does yours before a round against the phone. */
  boolean hides(int player) {
    return switch (phase) {
      case READY -> player == 0 && !betweenFriends() && blink.changes() % 2 == 1;
      case MOVING -> false;
      case CRASHED -> crashed[player] && blink.hides();
    };
  }

  Arena arena() {
    return arena;
  }

  Phase phase() {
    return phase;
  }

  int wins(int player) {
    return wins[player];
  }
}
