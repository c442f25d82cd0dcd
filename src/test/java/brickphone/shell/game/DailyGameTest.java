package brickphone.shell.game;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.apps.BuiltInApps;
import brickphone.core.Frame;
import brickphone.core.Setup;
import brickphone.session.FakePhone;
import brickphone.session.Input;
import brickphone.shell.challenge.Challenges;
import brickphone.shell.challenge.Daily;
import brickphone.shell.ui.QuestionPage;
import brickphone.testing.FakeStorage;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DailyGameTest {
  /** FakePhone's date. Its daily game has a maze, so it ends by itself. */
  private static final LocalDate TODAY = LocalDate.of(2026, 12, 25);

  private final FakeStorage storage = new FakeStorage();
  private FakePhone phone = launch(0);

  private FakePhone launch(int daysLater) {
    FakePhone next = new FakePhone(storage, BuiltInApps.builtIn());
    next.switchedOnAt = next.switchedOnAt.plusDays(daysLater);
    return next.send(new Input.SwitchOn());
  }

  private FakePhone tryAndCrash() {
    phone.send(new Input.PlayDaily());
    return crash();
  }

  private FakePhone crash() {
    return phone.keys("176ms 2 176ms 4 176ms 8 176ms 6 176ms 2 176ms 4 176ms 8 9s");
  }

  private Challenges stored() {
    return new Challenges(storage);
  }

  @Test
  void itsSeedAndMazeFollowFromTheDateAlone() {
    phone.set("snake.level", "2").set("snake.maze", "5").set("snake.turns", "phone");
    Setup setup = phone.keys("2").shows("shell/daily-new").keys("navi").lastGame().setup();

    assertThat(setup.seed()).isEqualTo(20261225);
    assertThat(setup.options())
        .isEqualTo(Map.of("level", "6", "maze", "" + TODAY.toEpochDay() % 6, "turns", "phone"));
    assertThat(Daily.dateOf(setup)).contains(TODAY);
    assertThat(Daily.dateOf(setup.withSeed(20261226))).isEmpty();
    assertThat(Daily.dateOf(setup.withSeed(20261399))).isEmpty();
  }

  @Test
  void itShowsTheBestTheTriesAndTheStreak() {
    tryAndCrash();
    phone = launch(1);
    tryAndCrash().shows("shell/daily-result").keys("navi");
    crash().keys("c").shows("shell/daily-menu");

    assertThat(stored().find("daily-2026-12-26").orElseThrow().tries()).isEqualTo(2);
  }

  @Test
  void aMissedDayEndsTheStreakAndAnOldDailyCannotMendIt() {
    tryAndCrash();
    phone = launch(1).keys("2 navi 1s c");
    phone = launch(2).keys("navi");
    crash();
    assertThat(stored().streak(TODAY.plusDays(2))).as("it began on its day").isEqualTo(2);

    phone = launch(3).keys("2");
    phone.switchedOnAt = phone.switchedOnAt.plusDays(1);
    phone.keys("navi");
    crash();
    assertThat(stored().streak(TODAY.plusDays(3))).isZero();
  }

  @Test
  void pastMidnightAgainIsTheNewDaysGame() {
    tryAndCrash();
    phone.switchedOnAt = phone.switchedOnAt.plusDays(1);

    assertThat(phone.keys("navi").lastGame().setup().seed()).isEqualTo(20261226);
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "SNAKE")
  void itIsTwoPressesFromAnyGamesMenu(BuiltInApps app) {
    phone.openMenu(app).keys("up navi").shows("shell/daily-new");
  }

  @Test
  void aWrongClockOrAFlightLosesNothing() {
    tryAndCrash();
    phone = launch(1);
    tryAndCrash();
    for (int days : new int[] {-9000, 9000}) {
      phone = launch(days);
      tryAndCrash();
    }

    assertThat(stored().all()).hasSize(4);
    assertThat(List.of(0, 1, 2, 3))
        .map(days -> stored().streak(TODAY.plusDays(days)))
        .containsExactly(2, 2, 2, 0);
  }

  @Test
  void aTryHasItsOwnPausedPlaceAndTheNextLaunchOpensOnIt() {
    Frame own = phone.keys("navi 3s").frame;
    Frame daily = phone.keys("c 3 navi 500ms").frame;
    phone.session.close();

    phone = launch(0);
    assertThat(phone.keys("navi").frame).isEqualTo(daily);
    assertThat(phone.keys("c c navi").frame).isEqualTo(own);
  }

  @Test
  void aNewTryAsksBeforeItEndsAPausedOneWhichKeepsNoStreak() {
    phone.keys("2 navi 500ms c 2");
    assertThat(phone.shell.top()).isInstanceOf(QuestionPage.class);
    phone.keys("navi");

    assertThat(stored().find("daily-2026-12-25").orElseThrow().tries()).isEqualTo(2);
    assertThat(stored().streak(TODAY)).isZero();
  }
}
