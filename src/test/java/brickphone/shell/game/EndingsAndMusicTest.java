package brickphone.shell.game;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.About;
import brickphone.api.App;
import brickphone.api.Key;
import brickphone.api.Phone;
import brickphone.api.Screen;
import brickphone.api.Tune;
import brickphone.controls.Command;
import brickphone.core.Frame;
import brickphone.core.Program;
import brickphone.replay.Replay;
import brickphone.session.FakePhone;
import brickphone.session.Input;
import brickphone.shell.result.ResultCard;
import brickphone.shell.ui.TextPage;
import brickphone.testing.FakeStorage;
import brickphone.testing.Games;
import brickphone.testing.Pictures;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EndingsAndMusicTest {
  private static final Tune MUSIC = Tune.beep(440, 1500).then(880, 1500);
  private static final String LONG =
      "The last penguin reaches the shore, and the whole colony comes down to meet it. The ice"
          + " closes behind them, and the long night begins. Thank you for playing.";

  private String ending = "";

  /** It loops music and never ticks. 1 scores, and 0 ends the game. */
  private final Program story =
      Games.program(
          () ->
              new App() {
                private Phone phone;

                @Override
                public About about() {
                  return About.named("Story");
                }

                @Override
                public void start(Phone given) {
                  phone = given;
                  phone.loop(MUSIC);
                }

                @Override
                public void keyDown(Key key) {
                  if (key == Key.ONE) {
                    phone.score(800);
                  } else if (key == Key.ZERO) {
                    phone.finish(ending);
                  }
                }

                @Override
                public void draw(Screen screen) {}
              });

  private final FakePhone phone =
      new FakePhone(new FakeStorage(), List.of(story)).send(new Input.SwitchOn());

  private List<Tune> heardAfter(String keys) {
    phone.tunes.clear();
    return phone.keys(keys).tunes;
  }

  @ParameterizedTest
  @CsvSource({
    "'', 0, plain",
    "Home at last!, 1 0, short",
    "Home at last!, 0, short-unscored",
    "The penguins are all home, 1 0, wrapped",
    "The penguins are all home, 0, wrapped-unscored"
  })
  void theResultHasTheAppsOwnWordsAndAScoreOnlyIfItKeepsOne(
      String words, String keys, String picture) {
    ending = words;
    phone.keys("navi").keys(keys).keys("9s").shows("shell/ending-" + picture);
  }

  @ParameterizedTest
  @CsvSource({
    "'', 0, Story is over.",
    "'', 1 0, Story is over. Score: 800. New top score.",
    "Home at last!, 0, Story is over. Home at last!",
    "All home, 1 0 9s navi 0, Story is over. All home. Score: 0. Top score 800."
  })
  void aScreenReaderIsToldWhatTheResultShows(String words, String keys, String told) {
    ending = words;
    assertThat(phone.keys("navi").keys(keys).announced).isEqualTo(told);
  }

  @Test
  void anEndingTooLongForTheResultCanBeReadWhole() {
    ending = LONG;
    assertThat(phone.keys("navi 1 0 9s").shows("shell/ending-long").hint).contains("reads on");
    assertThat(phone.announced).contains(LONG);
    assertThat(phone.keys("down").shell.top()).isInstanceOf(TextPage.class);
    phone.keys("c").shows("shell/ending-long");
  }

  @Test
  void aGifEndsOnTheSameWords() {
    ending = "Home at last!";
    phone.keys("navi 1s 1 0").send(new Input.Run(Command.GAME_GIF));
    Frame card = ResultCard.of(phone.lastGame(), ending, OptionalInt.of(800));
    assertThat(phone.clips.get(0).clip().get().endCard()).isEqualTo(card);
    Pictures.assertScreen("shell/ending-gif", card);
  }

  @Test
  void musicRepeatsStopsForAPauseAndCarriesOnInTime() {
    phone.keys("navi");
    assertThat(heardAfter("7500ms")).containsExactly(MUSIC, MUSIC);
    assertThat(heardAfter("c 9s")).containsOnly(Tune.SILENCE);
    assertThat(heardAfter("navi 9s")).doesNotContain(MUSIC);
    assertThat(heardAfter("5 1500ms")).containsExactly(Tune.beep(880, 1500), MUSIC);
    phone.games(GameController::step);
    assertThat(phone.tunes).endsWith(Tune.SILENCE);
    assertThat(heardAfter("9s")).isEmpty();
  }

  @Test
  void musicCarriesOnFromWhereARewindStops() {
    phone.keys("navi 7500ms").games(games -> games.rewind(true));
    assertThat(heardAfter("400ms")).isEmpty();
    phone.games(games -> games.rewind(false)).keys("1s");
    long[] millis = {0};
    phone.games(games -> millis[0] = games.history.lastPlayed().orElseThrow().millis());

    assertThat(millis[0]).isLessThan(7500);
    assertThat(heardAfter("5")).containsExactly(MUSIC.from(Duration.ofMillis(millis[0] % 3000)));
  }

  @Test
  void aReplayHasItsMusicOnlyWhileItPlaysAtItsOwnSpeed() {
    Replay replay = phone.keys("navi 20s c").lastGame();
    assertThat(phone.watch(replay).tunes).endsWith(MUSIC);
    assertThat(heardAfter("3500ms")).containsExactly(MUSIC);
    assertThat(heardAfter("2 2s")).containsExactly(Tune.SILENCE);
    assertThat(heardAfter("8")).containsExactly(Tune.beep(880, 1500));
    assertThat(heardAfter("60s")).endsWith(MUSIC, Tune.SILENCE);
  }
}
