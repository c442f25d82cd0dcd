package brickphone.apps.snake;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Shares out a duel's board: a cell belongs to the snake that can reach it first. The phone does
 * this dozens of times a step, so cells are plain numbers here, counted along the rows.
 */
final class Territory {
  private static final int UNREACHED = Integer.MAX_VALUE;

  private final Board board;
  private final int[][] neighbours;

  /** For each cell, the step on which the snake that lies there has left it. */
  private final int[] freeAt;

  private final int[] distance;
  private final int[] owner;
  private final int[] queue;
  private int queued;

  Territory(Board board) {
    this.board = board;
    int size = board.width() * board.height();
    neighbours = new int[size][];
    for (int i = 0; i < size; i++) {
      Cell cell = new Cell(i % board.width(), i / board.width());
      neighbours[i] =
          Arrays.stream(Direction.values())
              .map(way -> board.next(cell, way))
              .filter(next -> !board.blocks(next))
              .mapToInt(this::index)
              .toArray();
    }
    freeAt = new int[size];
    distance = new int[size];
    owner = new int[size];
    queue = new int[size];
  }

  /** Returns how many cells each player reaches first. A tie goes to the longer snake. */
  int[] share(Arena arena, int player) {
    clear(arena);
    int first =
        arena.snake(player).length() > arena.snake(1 - player).length() ? player : 1 - player;
    claim(index(arena.snake(first).head().cell()), first, 0);
    claim(index(arena.snake(1 - first).head().cell()), 1 - first, 0);
    spread();
    int[] cells = new int[2];
    for (int i = 2; i < queued; i++) {
      cells[owner[queue[i]]]++;
    }
    return cells;
  }

  /** Returns the first step of a player's shortest way to the food, or null if there is none. */
  @Nullable Direction wayToFood(Arena arena, int player, List<Direction> openWays) {
    clear(arena);
    for (int i = 0; i < openWays.size(); i++) {
      claim(index(arena.next(player, openWays.get(i))), i, 1);
    }
    spread();
    Cell food = arena.food();
    return food == null || distance[index(food)] == UNREACHED
        ? null
        : openWays.get(owner[index(food)]);
  }

  private void clear(Arena arena) {
    queued = 0;
    Arrays.fill(distance, UNREACHED);
    Arrays.fill(freeAt, 0);
    for (int player = 0; player < 2; player++) {
      Body snake = arena.snake(player);
      int step = snake.fullLength() - snake.length();
      for (Body.Segment segment : snake.segments()) {
        freeAt[index(segment.cell())] = ++step;
      }
    }
  }

  private void claim(int cell, int claimant, int steps) {
    distance[cell] = steps;
    owner[cell] = claimant;
    queue[queued++] = cell;
  }

  /** Gives every cell that can be reached to the owner of the nearest claimed one. */
  private void spread() {
    for (int done = 0; done < queued; done++) {
      int cell = queue[done];
      int steps = distance[cell] + 1;
      for (int next : neighbours[cell]) {
        if (distance[next] == UNREACHED && freeAt[next] <= steps) {
          claim(next, owner[cell], steps);
        }
      }
    }
  }

  private int index(Cell cell) {
    return cell.y() * board.width() + cell.x();
  }
}
