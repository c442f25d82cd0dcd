package brickphone.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.api.App;
import brickphone.api.Key;
import brickphone.api.Phone;
import brickphone.api.Screen;
import brickphone.testing.Games;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTest {
  private final List<String> log = new ArrayList<>();
  private Phone phone;

  private final Game game =
      new Game(
          Setup.of(Games.program(Logger::new)),
          new Output() {
            @Override
            public void frame(long nanos, Frame frame) {
              log.add("frame");
            }
          });

  private final class Logger implements App {
    @Override
    public void start(Phone given) {
      phone = given;
      phone.tickEvery(Duration.ofNanos(409_600_000));
    }

    @Override
    public void tick() {
      log.add("tick " + phone.now().toNanos());
    }

    @Override
    public void keyDown(Key key) {
      log.add("down " + key.word());
    }

    @Override
    public void keyUp(Key key) {
      log.add("up " + key.word());
    }

    @Override
    public void draw(Screen screen) {
      screen.pixel(phone.isDown(Key.FIVE) ? 1 : 0, 0);
    }
  }

  @BeforeEach
  void start() {
    game.start();
    assertThat(log).containsExactly("frame");
    log.clear();
  }

  @Test
  void ticksNeverDriftAndUnchangedFramesAreNotTold() {
    for (long millis = 0; millis <= 409_600; millis += 100) {
      game.advanceTo(millis * Game.MILLI);
    }
    assertThat(log).hasSize(1000).endsWith("tick 409600000000");
  }

  @Test
  void naviAndCAndStrayReleasesNeverReachTheApp() {
    List.of(Key.NAVI, Key.C, Key.FIVE).forEach(game::press);
    List.of(Key.NAVI, Key.C, Key.ONE, Key.FIVE).forEach(game::release);
    assertThat(log).containsExactly("down 5", "frame", "up 5", "frame");
  }

  @Test
  void theResultIsTheHighestScore() {
    phone.score(7);
    phone.score(2);
    assertThat(List.of(game.score(), game.best())).containsExactly(2, 7);
  }

  @ParameterizedTest
  @CsvSource({
    "3999, 3999",
    "4001, 4000",
    "5999, 4000",
    "6000, 4000",
    "7400, 4000",
    "7500, 7500",
    "9500, 9000",
    "60000, 9000"
  })
  void aSafeTimeIsASecondBeforeAnyDeath(long millis, long safe) {
    long[] changes = {5000, 6000, 6500, 7500, 10_000};
    for (int i = 0; i < changes.length; i++) {
      game.advanceTo(changes[i] * Game.MILLI);
      phone.dying(i % 2 == 0);
      phone.dying(i % 2 == 0);
    }
    assertThat(game.safeAt(millis * Game.MILLI)).isEqualTo(safe * Game.MILLI);
  }

  /** Replays of every app depend on this series. */
  @Test
  void chanceIsSplitMix64() {
    SplittableRandom reference = new SplittableRandom(1);
    for (int i = 0; i < 100; i++) {
      assertThat((long) phone.random(1000))
          .isEqualTo(Long.remainderUnsigned(reference.nextLong(), 1000));
    }
  }

  @Test
  void misuseIsNamed() {
    assertThatThrownBy(() -> phone.tickEvery(Duration.ZERO)).hasMessageContaining("1 ms");
    assertThatThrownBy(phone::level).hasMessageContaining("no option \"level\"");
    assertThatThrownBy(() -> phone.remember("a b", "")).hasMessageContaining("memory key");
    assertThatThrownBy(() -> phone.remember("a", "x".repeat(16_384))).hasMessageContaining("16384");
  }
}
