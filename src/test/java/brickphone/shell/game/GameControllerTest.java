package brickphone.shell.game;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.apps.BuiltInApps;
import brickphone.clip.CarriedGame;
import brickphone.controls.Action;
import brickphone.core.Frame;
import brickphone.core.Output;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import brickphone.session.FakePhone;
import brickphone.session.Input;
import brickphone.shell.storage.PausedGame;
import brickphone.shell.storage.Slot;
import brickphone.shell.storage.TopScore;
import brickphone.testing.Games;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameControllerTest {
  /** At level 9 and seed 1 this eats once, at 1056 ms. */
  private static final String ONE_MEAL = "572ms 8 88ms 6 440ms";

  private static final String BITE = "2 88ms 4 88ms 8 88ms";

  private final FakePhone phone = new FakePhone();

  @BeforeEach
  void startAtLevelNine() {
    phone.set("snake.level", "9");
    phone.games(games -> games.menus.open(BuiltInApps.SNAKE)).keys("navi");
  }

  private List<Integer> scores() {
    return phone.storage.topScores("snake").stream().map(TopScore::score).toList();
  }

  private Replay lastGame() {
    return phone.lastGame();
  }

  private FakePhone rewind(long millis) {
    return phone
        .games(games -> games.rewind(true))
        .pass(millis)
        .games(games -> games.rewind(false));
  }

  @Test
  void continueShowsTheStillBoardUntilAKeyThatTheGameGets() {
    Frame board = phone.keys("300ms").frame;
    phone.keys("c").shows("shell/paused").keys("9s navi 9s");
    assertThat(phone.frame).isEqualTo(board);
    assertThat(phone.keys("2 88ms").frame)
        .isEqualTo(Games.play("app snake; set level 9; wait 300; tap 2; wait 52").frame());
  }

  @ParameterizedTest
  @CsvSource({"1, 570, 656", "1, 655, 656", "9, 100, 88"})
  void afterContinueTheNextStepIsAWholePeriodAfterTheKey(String level, long paused, long period) {
    phone.keys("c").set("snake.level", level).keys("2 navi").pass(paused);
    Frame board = phone.keys("c navi 5s").frame;
    assertThat(phone.keys("6").pass(period - 1).frame).isEqualTo(board);
    assertThat(phone.pass(1).frame).isNotEqualTo(board);
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "300, 100", "2000, 200", "9000, 0", "9000, 1000"})
  void anyRewindOutOfACrashLeavesTimeToTurn(long afterCrash, long held) {
    phone.keys("c").set("snake.level", "1").set("snake.maze", "1").keys("2 navi");
    long crash = 8 * 656 + 96;
    phone.pass(crash + afterCrash);
    Frame board = rewind(held).frame;
    assertThat(lastGame().millis()).isBetween(1L, crash - 1000);
    assertThat(phone.keys("2 655ms").frame).isEqualTo(board);
    assertThat(phone.keys("700ms").hint).contains("steer");
  }

  @Test
  void aRewindPassesOverAWreckedShip() {
    phone.games(games -> games.start(BuiltInApps.SHOOTER, OptionalLong.of(1)));
    for (int i = 0; i < 5000 && !phone.hint.contains("crash"); i++) {
      phone.pass(50);
    }
    long wreck = lastGame().millis();
    phone.pass(900);
    assertThat(rewind(0).hint).contains("Steer to play on");
    assertThat(lastGame().millis()).isEqualTo(wreck - 1000);
  }

  @Test
  void theResultShowsTheRecordToBeat() {
    phone.storage.offer(TopScore.of(lastGame().setup(), 1234, LocalDate.EPOCH), null);
    phone.keys(ONE_MEAL).keys(BITE).keys("60s").shows("shell/game-over-short");
  }

  @Test
  void aPauseLeavesOnlyTheReleasesOfHeldKeys() {
    phone.pass(100).press(Key.TWO);
    phone.keys("50ms navi 5s");
    assertThat(lastGame().toText()).endsWith("wait 100\npress 2\nwait 50\nrelease 2\n");
  }

  @Test
  void aRunningGameIsSavedEveryTwoSeconds() {
    phone.pass(4500);
    assertThat(phone.storage.paused(Slot.own(BuiltInApps.SNAKE)).orElseThrow().replay().millis())
        .isEqualTo(4000);
  }

  @Test
  void switchingOffSavesTheVeryMoment() {
    phone.pass(4500).session.close();
    assertThat(phone.storage.paused(Slot.own(BuiltInApps.SNAKE)).orElseThrow().replay().millis())
        .isEqualTo(4500);
  }

  @Test
  void aRecordGetsFireworksAndATuneAndThenTheNote() {
    phone.keys(ONE_MEAL).keys(BITE).keys("3s").shows("shell/fireworks");
    assertThat(phone.tunes.get(phone.tunes.size() - 1).notes()).hasSize(9);
    phone.keys("2s").keys("60s").shows("shell/game-over-record").keys("c");
    assertThat(phone.shell.path()).isEqualTo("1-1-1");
    assertThat(phone.storage.hasPaused("snake")).isFalse();
    assertThat(phone.storage.topScores("snake"))
        .containsExactly(new TopScore("snake", "level:9 maze:0", 9, LocalDate.of(2026, 12, 25)));
  }

  @Test
  void naviOnTheNotePlaysAgain() {
    Frame start = phone.frame;
    phone.keys(BITE).keys("2.5s").shows("shell/game-over").keys("navi");
    assertThat(phone.frame).isEqualTo(start);
    assertThat(scores()).isEmpty();
  }

  @Test
  void aNewGameFirstBanksThePausedScore() {
    phone.keys(ONE_MEAL).keys("navi");
    assertThat(scores()).isEmpty();
    phone.keys("2").shows("shell/new-game-question");
    assertThat(scores()).isEmpty();
    phone.keys("navi");
    assertThat(scores()).containsExactly(9);
  }

  @Test
  void topScorePlaysTheRecordGameBack() {
    Frame fed = phone.keys(ONE_MEAL).frame;
    phone.keys(BITE).keys("9s c 6").shows("shell/top-score").keys("navi");
    assertThat(phone.keys("2 8 1100ms 5 1200ms").frame).isEqualTo(fed);
    phone.keys("c c 3 1 6").shows("shell/top-score-none");
  }

  @Test
  void aRecordWhoseReplayIsGoneGetsANote() {
    phone.storage.offer(TopScore.of(lastGame().setup(), 5, LocalDate.EPOCH), null);
    phone.keys("c 7 navi").shows("shell/note").keys("2s");
    assertThat(phone.shell.path()).isEqualTo("1-1-7-1");
  }

  @Test
  void rewindLeadsOutOfACrashToAGameWhoseLaterPointsSetNoRecord() {
    phone.keys(ONE_MEAL).keys("1s").keys(BITE).keys("300ms");
    rewind(150);
    Replay cut = lastGame();
    assertThat(cut.rewound()).isTrue();
    assertThat(cut.millis()).isBetween(1100L, 2100L);
    assertThat(phone.hint).contains("set no record");
    assertThat(phone.keys("9s").frame).isEqualTo(Playback.of(cut, Output.NONE).game().frame());
    phone.keys("6 500ms").keys(BITE).keys("2.5s").shows("shell/game-over-rewound");
    assertThat(scores()).containsExactly(9);
  }

  @Test
  void rewindWorksFromTheGameOverNoteAndStopsAtTheStart() {
    Frame start = phone.frame;
    phone.keys(BITE).keys("2.5s");
    assertThat(rewind(60_000).frame).isEqualTo(start);
    assertThat(lastGame().millis()).isZero();
  }

  @Test
  void whatAGameScoredBeforeItsFirstRewindCountsWithItsReplay() throws IOException {
    String text = Files.readString(Path.of("src/test/resources/cases/snake-1401-paused.replay"));
    phone.keys("c").storage.keepPaused(PausedGame.parse(text, "", BuiltInApps.SNAKE));
    phone.keys("navi 6");
    for (int i = 0; i < 1000 && !phone.hint.contains("crash"); i++) {
      phone.pass(50);
    }
    rewind(0);

    assertThat(phone.lastGame().rewound()).isTrue();
    assertThat(scores()).containsExactly(1401);
    Replay record =
        phone
            .storage
            .recordGame(BuiltInApps.SNAKE, phone.storage.topScores("snake").get(0))
            .orElseThrow();
    assertThat(record.rewound()).isFalse();
    assertThat(Playback.of(record, Output.NONE).game().best()).isEqualTo(1401);
  }

  @ParameterizedTest
  @CsvSource({"300ms", "9s"})
  void aRewoundBoardIsWhatContinueGivesEvenAfterAKill(String afterCrash) {
    phone.keys(ONE_MEAL).keys("1s").keys(BITE).keys(afterCrash);
    Frame board = rewind(150).frame;

    FakePhone next = relaunched().keys("navi");
    assertThat(next.frame).isEqualTo(board);
    assertThat(next.hint).contains("Rewound");
  }

  @Test
  void aGameThatIsLeftInItsCrashIsOverAndItsScoreCounts() {
    phone.keys(ONE_MEAL).keys(BITE).keys("300ms").send(new Input.FocusLost());

    assertThat(phone.shell.top()).isInstanceOf(GameOverPage.class);
    assertThat(phone.storage.hasPaused("snake")).isFalse();
    assertThat(scores()).containsExactly(9);
  }

  @Test
  void aGameThatWasKilledInItsCrashContinuesToItsResult() {
    phone.keys(ONE_MEAL).keys(BITE).keys("1s");

    assertThat(relaunched().keys("navi").shell.top()).isInstanceOf(GameOverPage.class);
    assertThat(scores()).containsExactly(9);
  }

  @Test
  void noKeyThatSteersOrFiresEndsAPausedGame() {
    Replay paused = phone.keys(ONE_MEAL).keys("navi").lastGame();
    phone.keys("2 2 4 5 6 8");
    List.of(Action.UP, Action.RIGHT, Action.DOWN, Action.LEFT, Action.FIRE).forEach(phone::tap);
    phone.click(42, 20).click(42, 20).shows("shell/new-game-question").keys("c");

    assertThat(phone.storage.paused(Slot.own(BuiltInApps.SNAKE)).orElseThrow().replay().toText())
        .isEqualTo(paused.toText());
  }

  private FakePhone relaunched() {
    return new FakePhone(phone.storage, BuiltInApps.builtIn()).send(new Input.SwitchOn());
  }

  @Test
  void brushingTheRewindKeyCostsNothing() {
    phone.pass(500);
    rewind(100).pass(500);
    assertThat(lastGame().rewound()).isFalse();
    assertThat(lastGame().millis()).isEqualTo(1000);
  }

  @Test
  void aFrozenGameRunsOneTickAtATime() {
    phone.pass(100).games(GameController::step).keys("5s").games(GameController::step).keys("8 5s");
    assertThat(lastGame().toText()).endsWith("wait 176\npress 8\nrelease 8\n");
    phone.keys("navi 24ms");
    assertThat(lastGame().millis()).isEqualTo(200);
  }

  @Test
  void watchingPausesStepsSeeksAndChangesSpeed() {
    Replay replay = Games.workload("typical");
    Function<Integer, Frame> at =
        millis -> Playback.of(replay.upTo(millis), Output.NONE).game().frame();
    phone.games(games -> games.watch(CarriedGame.whole(replay)));
    phone.keys("1s 5").shows("shell/watch-paused");
    assertThat(phone.keys("5s").frame).isEqualTo(at.apply(1000));
    assertThat(phone.keys("#").frame).isEqualTo(at.apply(1056));
    assertThat(phone.keys("* *").frame).isEqualTo(at.apply(880));
    assertThat(phone.keys("6 6 4 2s").frame).isEqualTo(at.apply(5880));
    assertThat(phone.keys("2 2 5 2s").frame).isEqualTo(at.apply(13_880));
    assertThat(phone.keys("12s").frame).isEqualTo(at.apply(61_880));
    assertThat(phone.keys("60s").hint).contains("ended");
    assertThat(phone.keys("c").hint).contains("selects");
    assertThat(scores()).isEmpty();
  }
}
