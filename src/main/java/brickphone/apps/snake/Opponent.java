package brickphone.apps.snake;

import java.util.List;
import java.util.Locale;

/**
 * The phone's play in a duel. It sees only the board, uses no chance, and never enters a taken cell
 * while there is a free one. Replays play it again, so any change to it needs a new revision.
 */
final class Opponent {
  private enum Strength {
    /** Heads for the food as the crow flies, with no thought of heads, dead ends or wrapping. */
    EASY(0, 0, 1000),

    /** Keeps clear of your head and of dead ends, but does not attack. */
    FAIR(1, 1, 5),

    /** Takes room from you, and shuts you in. */
    HARD(2, 4, 20);

    final int stepsAhead;

    /** What a step towards the food is worth just after a meal. */
    final int appetite;

    /** The higher this is, the more slowly that worth grows while nobody eats. */
    final int patience;

    Strength(int stepsAhead, int appetite, int patience) {
      this.stepsAhead = stepsAhead;
      this.appetite = appetite;
      this.patience = patience;
    }
  }

  // What things are worth, where a cell of room is worth 1.
  private static final int WIN = 5000;
  private static final int DRAW = -500;
  private static final int CELL_OF_LENGTH = 10;
  private static final int MISSING_CELL_OF_ROOM = -20;
  private static final int WORST = Integer.MIN_VALUE / 2;

  // The shortest way can lead round in a circle, such as beside a snake that keeps pace. So in a
  // long fast the phone now and then takes another.
  private static final int LONG_FAST = 40;
  private static final int DETOUR_EVERY = 17;
  private static final int DETOUR = -50;

  private final Strength strength;
  private final Territory territory;
  private final int player;

  /** Plays for a player, at the strength easy, fair or hard. */
  Opponent(String strength, Board board, int player) {
    this.strength = Strength.valueOf(strength.toUpperCase(Locale.ROOT));
    this.territory = new Territory(board);
    this.player = player;
  }

  Direction choose(Arena arena) {
    List<Direction> ways = arena.openWays(player);
    Direction best = ways.get(0);
    if (ways.size() == 1) {
      return best;
    }
    Direction toFood = territory.wayToFood(arena, player, ways);
    int most = WORST;
    for (Direction way : ways) {
      int lure = way == toFood ? hunger(arena.stepsSinceMeal()) : 0;
      int worth =
          strength == Strength.EASY
              ? -gap(arena, way)
              : worth(arena, way, strength.stepsAhead, most - lure);
      if (worth + lure > most) {
        most = worth + lure;
        best = way;
      }
    }
    return best;
  }

  /**
   * Returns what a step towards the food is worth. It outweighs any danger in the end, so the phone
   * can't keep a round going by hiding.
   */
  private int hunger(int stepsSinceMeal) {
    if (stepsSinceMeal > LONG_FAST && stepsSinceMeal % DETOUR_EVERY == 0) {
      return DETOUR;
    }
    int fast = Math.min(stepsSinceMeal, WIN);
    return strength.appetite + fast * fast / strength.patience;
  }

  /** Returns how far the food would be after a step, if nothing were in the way. */
  private int gap(Arena arena, Direction way) {
    Cell food = arena.food();
    Cell next = arena.next(player, way);
    return food == null ? 0 : Math.abs(food.x() - next.x()) + Math.abs(food.y() - next.y());
  }

  /** Returns a way's worth after the best reply, or any worth that shows it can't beat another. */
  private int worth(Arena arena, Direction way, int steps, int toBeat) {
    int least = Integer.MAX_VALUE;
    Direction[] ways = {way, way};
    for (Direction reply : arena.openWays(1 - player)) {
      ways[1 - player] = reply;
      least = Math.min(least, outcome(arena, ways, steps));
      if (least <= toBeat) {
        break;
      }
    }
    return least;
  }

  private int outcome(Arena arena, Direction[] ways, int steps) {
    boolean lost = arena.crashes(player, ways);
    boolean won = arena.crashes(1 - player, ways);
    if (lost || won) {
      // A crash counts for more the sooner it comes.
      return lost && won ? DRAW : (won ? WIN : -WIN) * steps;
    }
    Arena next = new Arena(arena);
    next.move(ways);
    if (steps == 1) {
      return judge(next);
    }
    int most = WORST;
    for (Direction way : next.openWays(player)) {
      most = Math.max(most, worth(next, way, steps - 1, most));
    }
    return most;
  }

  private int judge(Arena arena) {
    int[] room = territory.share(arena, player);
    int own = health(arena.snake(player), room[player]);
    if (strength == Strength.FAIR) {
      return own;
    }
    return own
        - health(arena.snake(1 - player), room[1 - player])
        + room[player]
        - room[1 - player];
  }

  /** A snake is well off if it is long, and has room for all that length. */
  private static int health(Body snake, int room) {
    return CELL_OF_LENGTH * snake.fullLength()
        + MISSING_CELL_OF_ROOM * Math.max(0, snake.length() - room);
  }
}
