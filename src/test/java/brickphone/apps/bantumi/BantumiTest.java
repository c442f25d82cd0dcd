package brickphone.apps.bantumi;

import static brickphone.testing.Pictures.assertScreen;
import static org.assertj.core.api.Assertions.assertThat;

import brickphone.apps.BuiltInApps;
import brickphone.capture.ReplayFile;
import brickphone.core.Game;
import brickphone.core.Output;
import brickphone.replay.Playback;
import brickphone.testing.Games;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BantumiTest {
  private static final String TWO = "set players 2;";

  @ParameterizedTest
  @CsvSource({
    "start, ''",
    "sowing, tap 4; tap 5; wait 650",
    "again, tap 6; tap 6; tap 5; wait 2s",
    "phone-first, set first opponent; wait 300",
    "second-player, set players 2; tap 5; wait 2s; tap 4",
    "capture, set players 2; tap 4; tap 4; tap 5; wait 2s; tap 5; wait 2s; tap 5; wait 1750"
  })
  void looksRight(String picture, String script) {
    assertScreen("bantumi/" + picture, play(script).frame());
  }

  @Test
  void namesTheWinnerBeforeItFinishes() {
    Path file = Path.of("src/test/resources/replays/bantumi-r1-win.replay");
    Game game = Playback.of(ReplayFile.read(file, BuiltInApps.builtIn()), Output.NONE).game();
    assertThat(game.finished()).isTrue();
    assertScreen("bantumi/won", game.frame());
  }

  @Test
  void theHandSkipsEmptyPits() {
    String thirdPitEmpty = "tap 6; tap 6; tap 5; wait 2s;";
    assertThat(play(thirdPitEmpty + "tap 6; tap 6").frame())
        .isEqualTo(play(thirdPitEmpty + "tap 4; tap 4; tap 4").frame());
  }

  @Test
  void keysDoNotSteerThePhonesMove() {
    assertThat(play("set first opponent; tap 6; tap 5; tap 4; wait 20s").frame())
        .isEqualTo(play("set first opponent; wait 20s").frame());
  }

  @Test
  void fiveHurriesTheSowing() {
    assertThat(play(TWO + "tap 5; tap 5; wait 600").frame())
        .isEqualTo(play(TWO + "tap 5; wait 2s").frame())
        .isNotEqualTo(play(TWO + "tap 5; wait 600").frame());
  }

  @Test
  void scoresYourStoreOrWithTwoPlayersTheFullerOne() {
    assertThat(play("tap 4; tap 5; wait 1s").score()).isEqualTo(1);
    assertThat(play("set first opponent; wait 20s").score()).isZero();
    assertThat(play(TWO + "set first opponent; tap 6; tap 5; wait 2s").score()).isEqualTo(1);
  }

  @Test
  void sleepsWhileAPersonThinks() {
    assertThat(play("tap 5; wait 20s").deadline()).isEqualTo(Game.NEVER);
  }

  private static Game play(String script) {
    return Games.play("app bantumi;" + script);
  }
}
