package brickphone.core;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.App;
import brickphone.api.Key;
import brickphone.api.Phone;
import brickphone.api.Screen;
import brickphone.api.Tune;
import brickphone.testing.Games;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MusicTest {
  private static final Tune MUSIC = Tune.beep(100, 300).then(200, 200);

  /** Each tune, as its time and then the pitch and length of each note. */
  private final List<String> heard = new ArrayList<>();

  private Phone phone;

  private final Game game =
      new Game(
          Setup.of(Games.program(Jukebox::new)),
          new Output() {
            @Override
            public void tune(long nanos, Tune tune) {
              StringBuilder line = new StringBuilder(nanos / Game.MILLI + ":");
              for (Tune.Note note : tune.notes()) {
                line.append(" " + (int) note.hz() + "/" + note.length().toMillis());
              }
              heard.add(line.toString());
            }
          });

  private final class Jukebox implements App {
    @Override
    public void start(Phone given) {
      phone = given;
      phone.loop(MUSIC);
    }

    @Override
    public void tick() {
      phone.loop(MUSIC);
    }

    @Override
    public void keyDown(Key key) {
      switch (key) {
        case ONE -> phone.play(Tune.beep(900, 250));
        case ZERO -> phone.loop(Tune.SILENCE);
        default -> phone.finish(" You won \n");
      }
    }

    @Override
    public void draw(Screen screen) {}
  }

  private void press(long millis, Key key) {
    game.advanceTo(millis * Game.MILLI);
    game.press(key);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 250, 333, 100_000})
  void repeatsAndCarriesOnInTimeAfterAnEffectAtAnyTickRate(int period) {
    game.start();
    phone.tickEvery(Duration.ofMillis(period));
    press(600, Key.ONE);
    game.advanceTo(1200 * Game.MILLI);

    assertThat(heard)
        .containsExactly(
            "0: 100/300 200/200",
            "500: 100/300 200/200",
            "600: 900/250",
            "850: 200/150",
            "1000: 100/300 200/200");
    assertThat(game.musicDeadline()).isEqualTo(1500 * Game.MILLI);
  }

  @Test
  void silenceStopsTheMusicButNotAnEffect() {
    game.start();
    press(100, Key.ONE);
    press(200, Key.ZERO);
    game.advanceTo(9000 * Game.MILLI);

    assertThat(heard).containsExactly("0: 100/300 200/200", "100: 900/250");
    assertThat(game.musicDeadline()).isEqualTo(Game.NEVER);
  }

  @Test
  void keepsItsTimeWhileMuted() {
    game.start();
    game.playMusic(false);
    game.advanceTo(1100 * Game.MILLI);
    game.playMusic(true);

    assertThat(heard).containsExactly("0: 100/300 200/200", "0:", "1100: 100/200 200/200");
  }

  @Test
  void endsWithTheGame() {
    game.start();
    press(100, Key.FIVE);
    game.playMusic(true);
    game.advanceTo(9000 * Game.MILLI);

    assertThat(heard).containsExactly("0: 100/300 200/200", "100:");
    assertThat(game.ending()).isEqualTo("You won");
    assertThat(game.hasScored()).isFalse();
  }
}
