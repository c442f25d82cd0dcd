package brickphone.apps.snake;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.core.Output;
import brickphone.replay.Playback;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How often each strength wins is in the benchmark. */
class OpponentTest {
  @ParameterizedTest
  @CsvSource({"easy, You win 3-0", "fair, You win 3-0", "hard, Phone wins 3-0"})
  void eachStrengthPlaysAsItWasRecorded(String strength, String ending) {
    assertThat(Playback.of(DuelTest.committed(strength), Output.NONE).game().ending())
        .isEqualTo(ending);
  }

  @ParameterizedTest
  @ValueSource(strings = {"easy", "fair", "hard"})
  void doesNotSeeYourWaitingTurn(String strength) {
    for (int steps = 0; steps < 6; steps++) {
      List<Cell> heads = new ArrayList<>();
      for (Key turn : List.of(Key.TWO, Key.EIGHT)) {
        DuelTable table = new DuelTable("seed 5; set level 9; set rival " + strength);
        table.game.advanceTo(1500 + 88 * steps);
        table.game.press(turn);
        table.game.advanceTo(table.game.deadline());
        heads.add(table.duel().arena().snake(1).head().cell());
      }
      assertThat(heads.get(0)).isEqualTo(heads.get(1));
    }
  }

  /** The player never goes for the food, and turns right at a fixed beat wherever that is safe. */
  @ParameterizedTest
  @CsvSource({"easy, wrap, 25, 3", "fair, walls, 20, 2", "hard, wrap, 2, 2"})
  void finishesAMatchAgainstSomeoneWhoOnlyCircles(
      String strength, String edges, int seed, int beat) {
    DuelTable table =
        new DuelTable("seed " + seed + "; set rival " + strength + "; set edges " + edges);
    int[] steps = {0};
    table.play(
        arena -> {
          Direction ahead = arena.snake(0).head().way();
          Direction wish = ++steps[0] % beat == 0 ? ahead.clockwise() : ahead;
          return arena.openWays(0).contains(wish) ? wish : arena.openWays(0).get(0);
        });

    assertThat(table.finished()).isTrue();
  }
}
