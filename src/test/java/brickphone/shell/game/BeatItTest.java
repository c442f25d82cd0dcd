package brickphone.shell.game;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.About;
import brickphone.api.App;
import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Option;
import brickphone.api.Phone;
import brickphone.api.Screen;
import brickphone.controls.Action;
import brickphone.core.Output;
import brickphone.core.Program;
import brickphone.core.Setup;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import brickphone.session.FakePhone;
import brickphone.session.Input;
import brickphone.shell.storage.Slot;
import brickphone.shell.storage.TopScore;
import brickphone.testing.FakeStorage;
import brickphone.testing.Games;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BeatItTest {
  /** Each 1 scores and is remembered, 0 ends the game, and 9 crashes the app. */
  private static final class Tally implements App {
    private Phone phone;
    private int score;

    @Override
    public About about() {
      return About.named("Tally").withOption(Option.level(3, 1)).withRevision(2);
    }

    @Override
    public void start(Phone given) {
      phone = given;
    }

    @Override
    public void keyDown(Key key) {
      switch (key) {
        case ZERO -> phone.finish();
        case NINE -> throw new IllegalStateException();
        default -> {
          phone.score(++score);
          phone.remember("marks", phone.recall("marks") + "I");
        }
      }
    }

    @Override
    public void draw(Screen screen) {
      screen.rect(0, 0, Screen.WIDTH, Screen.HEIGHT);
      screen.centered(Font.THIN, phone.recall("marks"), 4);
    }
  }

  private static final Map<String, String> OWN_MEMORY = Map.of("marks", "mine");

  private final Program tally = Games.program(Tally::new);
  private final Replay replay =
      Replay.parse(
          "app tally;revision 1;seed 77;set level 3;memory marks \"theirs\";wait 3s;tap 1;tap 1;tap 0"
              .replace(';', '\n'),
          "friend.replay",
          List.of(tally));
  private final FakeStorage storage = new FakeStorage();
  private final FakePhone phone = new FakePhone(storage, List.of(tally));

  @BeforeEach
  void watch() {
    storage.keepMemory("tally", OWN_MEMORY);
    storage.offer(TopScore.of(replay.setup(), 50, LocalDate.EPOCH), null);
    phone.watch(replay);
  }

  @AfterEach
  void noMemoryIsStored() {
    assertThat(storage.memory("tally")).isEqualTo(OWN_MEMORY);
  }

  private Setup playing() {
    assertThat(phone.shell.top()).isInstanceOf(GamePage.class);
    return phone.lastGame().setup();
  }

  @Test
  void itIsOfferedAtTheStartAndAtTheEnd() {
    assertThat(phone.shows("shell/watch-start").keys("2s").hint).contains("Enter to beat it");
    assertThat(phone.keys("2s").frame).isEqualTo(Playback.of(replay, Output.NONE).game().frame());
    phone.keys("1s").shows("shell/watch-end").click(42, 44).click(42, 44);
    assertThat(playing()).isEqualTo(replay.setup());
  }

  @ParameterizedTest
  @CsvSource({"1 0, lost", "1 1 0, tied", "1 1 1 0, won"})
  void theResultSaysWhoWonAndAgainIsTheSameChallenge(String keys, String picture) {
    phone
        .tap(Action.SELECT)
        .tap(Action.SELECT)
        .keys(keys)
        .keys("9s")
        .shows("shell/beat-it-" + picture)
        .keys("navi");
    assertThat(playing()).isEqualTo(replay.setup());
    phone.keys(keys).shows("shell/beat-it-" + picture);
  }

  @Test
  void itIsStillAChallengeInTheNextLaunch() {
    phone.keys("navi navi 1").session.close();
    new FakePhone(storage, List.of(tally))
        .send(new Input.SwitchOn())
        .keys("navi 1 1 0")
        .shows("shell/beat-it-won");
  }

  @Test
  void leavingItLeadsToAGameWithThePlayersOwnMemory() {
    phone.keys("navi navi 1 c c 1");
    assertThat(playing().memory()).isEqualTo(OWN_MEMORY);
  }

  @Test
  void itIsStillAChallengeAfterARewind() {
    phone.keys("navi navi 1s 1 1s 1 1s").games(games -> games.rewind(true)).pass(150);
    phone.games(games -> games.rewind(false)).keys("1 0").shows("shell/beat-it-rewound");
  }

  @Test
  void itIsStillAChallengeAfterAReloadAndAtACrash() {
    phone.keys("navi navi 1").send(new Input.Reload(tally, Games.program(() -> new Tally())));
    assertThat(phone.hint).contains("2 to beat");
    assertThat(phone.keys("1 9").crashes).hasSize(1);
  }

  @Test
  void itLeavesThePlayersOwnPausedGameAlone() {
    phone.send(new Input.Play(tally, OptionalLong.of(1))).watch(replay).keys("navi navi 1 0");

    assertThat(storage.paused(Slot.own(tally)).orElseThrow().replay().setup().seed()).isOne();
  }
}
