package brickphone.shell.game;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.apps.BuiltInApps;
import brickphone.controls.Command;
import brickphone.core.Frame;
import brickphone.core.Output;
import brickphone.core.Setup;
import brickphone.link.Links;
import brickphone.replay.Notes;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import brickphone.replay.Step;
import brickphone.session.FakePhone;
import brickphone.session.Input;
import brickphone.shell.challenge.Challenges;
import brickphone.shell.challenge.Daily;
import brickphone.shell.storage.TextList;
import brickphone.testing.FakeStorage;
import brickphone.testing.Games;
import brickphone.testing.Pictures;
import java.time.LocalDate;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Racing a rival's Snake, and answering them. */
class RaceTest {
  private static final String START = "app snake;set level 9;";

  /** At level 9 and seed 1 this eats once, at 1056 ms. */
  private static final String ONE_MEAL = "572ms 8 88ms 6 440ms";

  private static final String BITE = "2 88ms 4 88ms 8 9s";
  private static final Replay ANNS =
      Games.replay("# by \"Ann\";" + START + "wait 572;tap 8;wait 88;tap 6;wait 4s");

  private final FakeStorage storage = new FakeStorage();
  private FakePhone phone = launch();

  private FakePhone launch() {
    return new FakePhone(storage, BuiltInApps.builtIn()).send(new Input.SwitchOn());
  }

  private FakePhone race(Replay rival) {
    return phone.send(new Input.Paste("Look! " + Links.to(rival))).keys("navi navi");
  }

  private static Frame annAt(long millis) {
    return Playback.of(ANNS.upTo(millis), Output.NONE).game().frame();
  }

  private Replay sent() {
    return Links.read(phone.exports.get(phone.exports.size() - 1), BuiltInApps.builtIn());
  }

  @Test
  void aLinkStoresNothingUntilTheCardIsAnswered() {
    phone.send(new Input.Paste(Links.to(ANNS))).keys("9s navi").shows("shell/race-card");
    assertThat(storage.texts(TextList.CHALLENGES)).isEmpty();
    assertThat(storage.settings()).isEmpty();

    assertThat(phone.keys("navi").lastGame().setup()).isEqualTo(ANNS.setup());
    assertThat(storage.texts(TextList.CHALLENGES)).hasSize(1);
  }

  @Test
  void theShadowAndTheLeadShowAndChangeNothingInTheGame() {
    race(ANNS).keys("1500ms").shows("shell/race-behind");

    assertThat(phone.faint).isEqualTo(annAt(1500));
    assertThat(phone.hint).endsWith("9 behind  ·  9 to beat");
    assertThat(phone.lastGame().steps()).containsExactly(new Step.Wait(1500));
    assertThat(phone.keys("4s").faint).as("the rival's game has ended").isEqualTo(Frame.BLANK);
  }

  @Test
  void theShadowCanBeTurnedOffAndIsNeverInAGameOfChoosing() {
    race(ANNS).keys("1s c 6 1");
    assertThat(phone.shell.top()).isInstanceOf(GamePage.class);
    assertThat(phone.faint).isEqualTo(Frame.BLANK);

    phone.set("rival-shadow", "on");
    race(Games.replay("app pairs;wait 100;tap 5;wait 9s")).keys("1s");
    assertThat(phone.faint.toString().lines().skip(9)).noneMatch(row -> row.contains("#"));
  }

  @Test
  void afterAReloadTheRivalIsWhereItWas() {
    race(ANNS).keys("2s").session.close();

    assertThat(launch().keys("navi").faint).isEqualTo(annAt(2000));
  }

  @Test
  void theResultAndItsGifHaveBothScoresAndTheWinner() {
    race(ANNS).keys("1s").keys(BITE).shows("shell/race-lost").tap(Command.GAME_GIF);

    assertThat(phone.announced).isEqualTo("Snake II is over. Ann wins. You 0. Ann 9.");
    Pictures.assertScreen("shell/race-gif", phone.clips.get(0).clip().get().endCard());
  }

  @Test
  void aTryCountsUpToItsFirstRewind() {
    race(ANNS)
        .keys("500ms")
        .send(new Input.Press(1, Command.REWIND))
        .pass(2000)
        .send(new Input.Release(1));
    phone.session.close();
    phone = launch().keys("navi 6");
    phone.pass(44).keys("572ms 8 88ms 6 440ms").keys(BITE).shows("shell/race-rewound");

    assertThat(phone.lastGame().bestExpected()).isEqualTo(9);
    assertThat(new Challenges(storage).all().get(0).best()).isZero();
    assertThat(phone.announced).contains("Ann wins. You 0. Ann 9. Up to the rewind.");
  }

  @Test
  void oneKeyOrTapSendsALineWithALinkToTheTry() {
    race(ANNS).keys(ONE_MEAL).keys(BITE).keys("0");
    assertThat(phone.exports)
        .singleElement()
        .asString()
        .startsWith("Snake II: I scored 9 and tied Ann's 9. Paste this into Brickphone: #game=");
    assertThat(Games.frames(sent())).isEqualTo(Games.frames(phone.lastGame()));
    assertThat(sent().notes()).isEqualTo(Notes.NONE);

    phone
        .set("player-name", "Sam")
        .set("page-address", "https://example.org/phone.html#top")
        .click(75, 44);
    assertThat(phone.exports)
        .last()
        .asString()
        .startsWith(
            "Snake II: Sam scored 9 and tied Ann's 9. https://example.org/phone.html#game=");
    assertThat(sent().notes().by()).isEqualTo("Sam");
  }

  @Test
  void aFriendsDailyGameCountsAsTodaysToo() {
    Setup daily = Daily.setup(Setup.of(BuiltInApps.SNAKE), LocalDate.of(2026, 12, 25));
    race(new Replay(daily, false, List.of(new Step.Wait(500))));
    phone.keys("176ms 2 176ms 4 176ms 8 176ms 6 176ms 2 176ms 4 176ms 8 9s 0");

    assertThat(new Challenges(storage).streak(LocalDate.of(2026, 12, 25))).isOne();
    assertThat(phone.exports)
        .last()
        .asString()
        .startsWith("Snake II, daily game of 25 Dec 2026: I scored");
  }

  @Test
  void aRewoundRivalIsWorthOnlyWhatCounted() {
    Replay rewound =
        Games.replay("# counted 4;rewound;" + START + "wait 572;tap 8;wait 88;tap 6;wait 4s");

    assertThat(race(rewound).keys("2s").hint).endsWith("4 behind  ·  4 to beat");
  }

  @Test
  void afterARewindTheLeadLeavesOutWhatNoLongerCounts() {
    race(ANNS)
        .keys("500ms")
        .send(new Input.Press(1, Command.REWIND))
        .pass(2000)
        .send(new Input.Release(1));

    phone.keys("6 44ms").keys(ONE_MEAL).keys("100ms").shows("shell/race-behind-rewound");
    assertThat(phone.lastGame().bestExpected()).isEqualTo(9);
  }

  @Test
  void aTryThatHasNoEndCanBeEndedForItsResult() {
    race(ANNS).keys(ONE_MEAL).keys("c 5 navi");

    assertThat(phone.announced).contains("A tie! You 9. Ann 9.");
    assertThat(storage.hasPaused(new Challenges(storage).all().get(0).slotName())).isFalse();
  }

  @Test
  void afterARestartAChallengesMenuSharesItsBestTryWithItsResult() {
    race(ANNS).keys(ONE_MEAL).keys(BITE);
    phone = launch().keys("c up navi 2").tap(Command.GAME_GIF);

    assertThat(phone.clips.get(0).clip().get().carried().replay().notes().rival())
        .isEqualTo(new Notes.Rival("Ann", 9));
    assertThat(phone.linked().bestExpected()).isEqualTo(9);
  }

  @Test
  void anErasedNameIsGoneFromARaceAgainstOnesOwnRecord() {
    phone.set("player-name", "Sam").set("snake.level", "9").keys("navi").keys(ONE_MEAL).keys(BITE);
    phone.keys("c 6 navi navi navi 1s c").set("player-name", "").keys("4");

    assertThat(phone.shell.top()).isInstanceOf(WatchPage.class);
    assertThat(phone.linked().notes().by()).isEmpty();
  }

  @Test
  void aStrangersNameIsOnlyEverPlainWords() {
    assertThat(Games.replay("# by \"@everyone <b>*x*</b> a.io\";app snake").notes().by())
        .isEqualTo("everyone bxb");
  }

  @Test
  void aLinkTooLongForAChatIsToldAndItsFileIsOffered() {
    Random random = new Random(1);
    phone.send(new Input.Play(BuiltInApps.SNAKE, OptionalLong.of(1)));
    for (int i = 0; i < 900; i++) {
      phone.press(Key.FIVE).pass(random.nextInt(300)).release(Key.FIVE).pass(random.nextInt(300));
    }
    phone.tap(Command.LINK).shows("shell/long-link").keys("navi");

    assertThat(phone.exports).hasSize(2).first().asString().hasSizeGreaterThan(2000);
    assertThat(phone.exports).last().asString().contains("snake", "replay");
  }

  @Test
  void aLinkThatPlaysDifferentlySaysSo() {
    phone.send(new Input.Paste(Links.to(Games.replay(START + "wait 1s;expect score 500"))));
    assertThat(phone.news).singleElement().asString().contains("plays differently");
  }

  @Test
  void theListKeepsTheLastTwentyRivalsAndAnyWithAPausedTry() {
    race(ANNS).keys("1s");
    for (int i = 1; i <= 22; i++) {
      race(Games.replay("# by \"No " + i + "\";" + START + "wait " + i))
          .keys(i % 2 == 0 ? ONE_MEAL : "1s")
          .keys(BITE);
    }

    assertThat(new Challenges(storage).all())
        .map(each -> each.rival().name())
        .hasSize(21)
        .startsWith("No 22")
        .endsWith("No 3", "Ann");
    launch().keys("c up navi").shows("shell/challenges").keys("2").shows("shell/challenge-menu");
  }
}
