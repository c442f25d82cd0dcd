package brickphone.apps.bantumi;

import static brickphone.testing.Pictures.assertScreen;
import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.apps.BuiltInApps;
import brickphone.capture.ReplayFile;
import brickphone.core.Game;
import brickphone.core.Output;
import brickphone.replay.Playback;
import brickphone.testing.Games;
import java.nio.file.Path;
import java.util.List;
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
    Game game =
        Playback.of(ReplayFile.read(file, BuiltInApps.builtIn()).replay(), Output.NONE).game();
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

  @ParameterizedTest
  @CsvSource({
    "'', 57, 37, tap 4; tap 4; tap 5",
    "'', 13, 47, tap 5",
    "set players 2; set first opponent, 17, 10, tap 6; tap 5",
    "tap 6; tap 6; tap 5; wait 3s, 47, 30, tap 6; tap 6; tap 5",
    "tap 6; tap 6; tap 5; wait 3s, 37, 37, ''",
    "'', 57, 10, ''",
    "'', 78, 30, ''"
  })
  void aTapSowsThePitUnderItIfThatIsAMove(String before, int x, int y, String keys) {
    Game game = play(before);
    game.tap(x, y).forEach(game::press);
    game.advanceTo(game.now() + 1000 * Game.MILLI);
    assertThat(game.frame()).isEqualTo(play(before + ";" + keys + "; wait 1s").frame());
  }

  @ParameterizedTest
  @CsvSource({"true, 130", "true, 450", "false, 130", "false, 450"})
  void hurryingThroughThePhonesTurnAndBeyondMakesNoMove(boolean byTouch, int gap) {
    Game game = play("revision 2; tap 5");
    for (int i = 0; i < 100; i++) {
      game.advanceTo(game.now() + gap * Game.MILLI);
      (byTouch ? game.tap(57, 37) : List.of(Key.FIVE)).forEach(game::press);
    }
    assertThat(game.frame()).isEqualTo(play("tap 5; wait 20s").frame());
    game.advanceTo(game.now() + 500 * Game.MILLI);
    game.press(Key.FIVE);
    assertThat(game.hint()).contains("hurries");
  }

  @ParameterizedTest
  @CsvSource({"2, tap 5, false", "2, tap 6; tap 5, true", "1, tap 5, true"})
  void aFiveJustAfterASowingMovesOnlyOnceTheHandHas(int revision, String keys, boolean sows) {
    Game game = play("revision " + revision + ";" + TWO + "tap 5; wait 1500;" + keys);
    assertThat(game.deadline() != Game.NEVER).isEqualTo(sows);
  }

  private static Game play(String script) {
    return Games.play("app bantumi;" + script);
  }
}
