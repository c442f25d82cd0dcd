package brickphone.apps.snake;

import brickphone.api.Key;
import brickphone.api.Option;
import brickphone.api.Phone;
import java.util.ArrayDeque;
import java.util.Deque;

/** Turns keys into the direction of the next step. */
final class Steering {
  static final Option TURNS =
      Option.named("turns", "Turns")
          .withChoice("queue", "Queued")
          .withChoice("phone", "Original")
          .withHelp("How quick key\npresses count")
          .withHelp("queue", "Two quick turns\nboth count")
          .withHelp("phone", "The last key in\na step wins")
          .withSharedScores();

  static final String KEYS = "{left} {up} {down} {right}";

  private static final int LONGEST_QUEUE = 2;

  private final boolean queues;
  private final Deque<Direction> waiting = new ArrayDeque<>();
  private Direction current;

  Steering(Phone phone, Direction start) {
    this.queues = phone.option("turns").equals("queue");
    this.current = start;
  }

  String hint() {
    return KEYS + " steer" + (queues ? "" : " · The last key before a step counts");
  }

  void press(Key key) {
    Direction before = queues && !waiting.isEmpty() ? waiting.getLast() : current;
    Direction turn = before.steered(key);
    if (turn == before.opposite()) {
      return;
    }
    if (!queues) {
      waiting.clear();
      waiting.add(turn);
    } else if (turn != before && waiting.size() < LONGEST_QUEUE) {
      waiting.add(turn);
    }
  }

  /** Makes the waiting turn the current direction, and returns that. */
  Direction take() {
    if (!waiting.isEmpty()) {
      current = waiting.remove();
    }
    return current;
  }
}
