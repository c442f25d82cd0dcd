package brickphone.apps.snake;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.api.Tune;
import brickphone.core.Game;
import brickphone.core.Output;
import brickphone.core.Program;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import brickphone.testing.Games;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A Snake on the table, with its board in view, and a bot that can play it. */
final class Table {
  final List<Long> crashes = new ArrayList<>();
  final Game game;
  private SnakeApp app;

  /** Plays a script such as "app snake; wait 224". */
  Table(String script) {
    Replay replay = Games.replay(script);
    Program spied = Games.program(() -> app = (SnakeApp) replay.setup().program().newApp());
    Output ears =
        new Output() {
          @Override
          public void tune(long nanos, Tune tune) {
            if (tune.notes().get(0).hz() == 440) {
              crashes.add(nanos / Game.MILLI);
            }
          }
        };
    Playback playback = new Playback(replay.setup().withProgram(spied), ears);
    replay.steps().forEach(playback::apply);
    game = playback.game();
  }

  Round round() {
    return app.round();
  }

  List<Body.Segment> segments() {
    return round().visibleSegments();
  }

  boolean covers(Cell cell) {
    return segments().stream().anyMatch(segment -> segment.cell().is(cell));
  }

  Cell head() {
    return segments().get(segments().size() - 1).cell();
  }

  int length() {
    return segments().size();
  }

  /** Returns the nanoseconds until the next step. */
  long period() {
    return game.deadline() - game.now();
  }

  void step(Key key) {
    game.press(key);
    game.release(key);
    game.advanceTo(game.deadline());
  }

  /** Returns the key of the safe step that gets nearest to the food. */
  Key towardsFood() {
    Cell food = round().food();
    Comparator<Key> nearest =
        Comparator.comparing(
            key -> {
              Direction way = Direction.of(key);
              Cell next = round().board().next(head(), way);
              boolean unsafe =
                  round().board().blocks(next)
                      || (covers(next) && !next.is(segments().get(0).cell()));
              return (unsafe ? 1000 : 0)
                  + Math.abs(next.x() - food.x())
                  + Math.abs(next.y() - food.y());
            });
    return Stream.of(Key.TWO, Key.FOUR, Key.SIX, Key.EIGHT).min(nearest).orElseThrow();
  }

  Table eatUntil(int score) {
    for (int i = 0; i < 5000 && game.score() < score && crashes.isEmpty(); i++) {
      step(towardsFood());
    }
    assertThat(game.score()).isEqualTo(score);
    return this;
  }

  /** Turns clockwise until the snake bites itself. */
  Table bite() {
    for (int i = 0; i < 5 && crashes.isEmpty(); i++) {
      step(Key.HASH);
    }
    assertThat(crashes).hasSize(1);
    return this;
  }
}
