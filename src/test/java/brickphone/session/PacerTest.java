package brickphone.session;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.core.Game;
import org.junit.jupiter.api.Test;

class PacerTest {
  private static final long START = -5 * Game.MILLI;

  private final Pacer pacer = new Pacer(START);

  private static long wall(long millis) {
    return START + millis * Game.MILLI;
  }

  @Test
  void jitterCausesNoDrift() {
    for (long step = 88; step < 88_000; step += 88) {
      assertThat(pacer.now(wall(step + 7), step)).isEqualTo(step + 7);
    }
    assertThat(pacer.nanosUntil(wall(87_990), 88_000)).isEqualTo(10 * Game.MILLI);
  }

  @Test
  void afterAStallOnlyTheStepThatWasDueIsTaken() {
    assertThat(pacer.now(wall(60_000), 88)).isEqualTo(88);
    assertThat(pacer.nanosUntil(wall(60_000), 176)).isEqualTo(88 * Game.MILLI);
  }

  @Test
  void waitingForNothingIsNoStall() {
    assertThat(pacer.now(wall(60_000), Game.NEVER)).isEqualTo(60_000);
  }

  @Test
  void onlyLongWorkIsTakenOutOfThePhonesTime() {
    pacer.worked(5 * Game.MILLI);
    pacer.worked(300 * Game.MILLI);
    assertThat(pacer.now(wall(305), 88)).isEqualTo(5);
  }
}
