package brickphone.apps.snake;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * The yardstick for the phone's play, as player 1. It takes the shortest way to the food, among the
 * moves that leave it as many reachable cells as it is long. Failing those, it takes the most room.
 */
final class CarefulBot {
  private record Move(Direction way, int room, int stepsToFood) {}

  private CarefulBot() {}

  static Direction choose(Arena arena) {
    int length = arena.snake(0).length();
    return arena.openWays(0).stream()
        .map(way -> explore(arena, way))
        .min(
            Comparator.comparingInt((Move move) -> -Math.min(length, move.room()))
                .thenComparingInt(Move::stepsToFood))
        .orElseThrow()
        .way();
  }

  private static Move explore(Arena arena, Direction way) {
    Set<Cell> taken = new HashSet<>();
    for (int player = 0; player < 2; player++) {
      Body snake = arena.snake(player);
      snake.segments().stream().map(Body.Segment::cell).filter(snake::blocks).forEach(taken::add);
    }
    Map<Cell, Integer> steps = new HashMap<>(Map.of(arena.next(0, way), 0));
    Deque<Cell> queue = new ArrayDeque<>(steps.keySet());
    while (!queue.isEmpty()) {
      Cell cell = queue.remove();
      for (Direction onward : Direction.values()) {
        Cell next = arena.board.next(cell, onward);
        if (!arena.board.blocks(next)
            && !taken.contains(next)
            && steps.putIfAbsent(next, steps.get(cell) + 1) == null) {
          queue.add(next);
        }
      }
    }
    return new Move(way, steps.size(), steps.getOrDefault(arena.food(), Integer.MAX_VALUE));
  }
}
