package brickphone.apps.snake;

import static brickphone.testing.Pictures.assertScreen;

import brickphone.core.Output;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import brickphone.testing.Games;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SnakeScreensTest {
  @ParameterizedTest
  @CsvSource({
    "start, app snake",
    "open-mouth, app snake; set level 9; wait 572; tap 8; wait 88; tap 6; wait 352",
    "bulge, app snake; set level 9; wait 572; tap 8; wait 88; tap 6; wait 616; tap 2; wait 176",
    "maze-1, app snake; set maze 1",
    "maze-2, app snake; set maze 2",
    "maze-3, app snake; set maze 3",
    "maze-4, app snake; set maze 4",
    "maze-5, app snake; set maze 5",
    "snake1, app snake1; wait 224; tap 2; wait 672; tap 6; wait 448",
    "rush, app snake-extra; wait 1s; tap 8; wait 1s",
    "box, app snake-extra; set mode box",
    "sprint, app snake-extra; set mode sprint; tap 8; wait 450; tap 6; wait 150",
    "ladder, app snake-extra; set mode ladder",
    "zen-waiting, app snake-extra; set mode zen",
    "zen, app snake-extra; set mode zen; tap 6; wait 625; tap 8; wait 1s",
  })
  void looksRight(String picture, String script) {
    assertScreen("snake/" + picture, Games.play(script).frame());
  }

  @ParameterizedTest
  @CsvSource({"bonus, typical, 4500", "long, typical, 70000", "won, full-board, 700000"})
  void looksRightInALongGame(String picture, String workload, int millis) {
    Replay part = Games.workload(workload).upTo(millis);
    assertScreen("snake/" + picture, Playback.of(part, Output.NONE).game().frame());
  }
}
