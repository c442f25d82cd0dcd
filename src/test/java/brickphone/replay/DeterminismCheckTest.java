package brickphone.replay;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.App;
import brickphone.api.Phone;
import brickphone.api.Screen;
import brickphone.api.Tune;
import brickphone.core.Program;
import brickphone.testing.Games;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class DeterminismCheckTest {
  /** Does something in one tick, and knows which play it is in. */
  private interface Slip {
    void at(Phone phone, Screen screen, int play);
  }

  @Test
  void chanceFromThePhoneIsSteady() {
    assertThat(check((phone, screen, play) -> phone.score(phone.random(1000)))).isEmpty();
  }

  @Test
  void showsHowTheScreensDiffer() {
    assertThat(check((phone, screen, play) -> screen.pixel(play, 0)).orElseThrow())
        .contains("at 12300 ms the screens differed", "\n|.+-...");
    assertThat(check((phone, screen, play) -> screen.fill(0, 0, play - 1, 1)).orElseThrow())
        .contains("at 12300 ms the screens differed", "\n|+....");
  }

  @Test
  void namesWhatElseDiffers() {
    assertThat(check((phone, screen, play) -> phone.score(play)).orElseThrow())
        .contains("at 12300 ms the score was 1, and then 2.");
    assertThat(check((phone, screen, play) -> phone.score(play - 1)).orElseThrow())
        .contains("at 12300 ms only one play had the score 1.");
    assertThat(check((phone, screen, play) -> phone.play(Tune.beep(play, 5))).orElseThrow())
        .contains("the tune was [1.0 Hz 5 ms], and then [2.0 Hz 5 ms].");
    assertThat(check((phone, screen, play) -> phone.remember("a", "" + play)).orElseThrow())
        .contains("the memory was {a=1}, and then {a=2}.");
  }

  @Test
  void seesOnePlayFinishAlone() {
    Slip typo =
        (phone, screen, play) -> {
          if (play == 2) {
            phone.finish();
          }
        };

    assertThat(check(typo).orElseThrow()).contains("at 12300 ms only one play had the game finish");
  }

  private static Optional<String> check(Slip typo) {
    AtomicInteger plays = new AtomicInteger();
    Program program =
        Games.program(
            () ->
                new App() {
                  Phone phone;
                  int play;

                  @Override
                  public void start(Phone phone) {
                    this.phone = phone;
                    play = plays.incrementAndGet();
                    phone.tickEvery(Duration.ofMillis(100));
                  }

                  @Override
                  public void draw(Screen screen) {
                    if (phone.now().toMillis() == 12_300) {
                      typo.at(phone, screen, play);
                    }
                  }
                });
    return DeterminismCheck.check(
        Replay.parse("app app\nwait 1s\ntap 5\nwait 1min", "test", List.of(program)));
  }
}
