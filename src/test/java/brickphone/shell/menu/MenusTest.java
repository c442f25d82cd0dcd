package brickphone.shell.menu;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.apps.BuiltInApps;
import brickphone.controls.Action;
import brickphone.controls.Command;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.session.FakePhone;
import brickphone.session.Input;
import brickphone.shell.settings.Setting;
import brickphone.shell.ui.Page;
import brickphone.shell.ui.Widgets;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MenusTest {
  private final FakePhone phone = new FakePhone();

  private FakePhone snakeMenu() {
    return phone.games(games -> games.menus.open(BuiltInApps.SNAKE));
  }

  private FakePhone settings() {
    return phone.keys("navi down down navi");
  }

  @Test
  void theIdleClockTurnsOnTheMinute() {
    Frame before = phone.shows("shell/idle").frame;
    assertThat(phone.pass(54_999).frame).isEqualTo(before);
    assertThat(phone.pass(1).frame).isNotEqualTo(before);
  }

  @Test
  void theMainMenusPicturesMoveAndThenRest() {
    Frame first = phone.keys("navi").shows("shell/main-games").frame;
    assertThat(phone.keys("300ms").frame).isNotEqualTo(first);
    assertThat(phone.keys("20s").frame).isEqualTo(first);
    assertThat(phone.shell.deadline()).isEqualTo(Game.NEVER);
    phone.keys("down down").shows("shell/main-settings");
  }

  @Test
  void digitsJumpAlongThePath() {
    phone.keys("navi 1").shows("shell/games");
    phone.keys("1 2s").shows("shell/snake-menu");
    assertThat(phone.keys("4").shell.path()).isEqualTo("1-1-4-1");
  }

  @Test
  void cLeadsFromTheLaunchMenuOutToIdle() {
    snakeMenu().shows("shell/snake-menu").keys("c").shows("shell/games");
    phone.keys("c").shows("shell/main-games").keys("c").shows("shell/idle");
  }

  @Test
  void holdingCGoesToIdle() {
    snakeMenu().press(Key.C);
    phone.pass(780).shows("shell/idle");
  }

  @Test
  void listsWrap() {
    snakeMenu().keys("up").shows("shell/snake-menu-end").keys("down").shows("shell/snake-menu");
  }

  @Test
  void aHeldScrollKeyRepeatsAsMeasured() {
    snakeMenu().press(Key.SCROLL_DOWN);
    assertThat(phone.pass(779).shell.path()).isEqualTo("1-1-2");
    assertThat(phone.pass(1).shell.path()).isEqualTo("1-1-3");
    assertThat(phone.pass(489).shell.path()).isEqualTo("1-1-3");
    assertThat(phone.pass(1).shell.path()).isEqualTo("1-1-4");
    phone.release(Key.SCROLL_DOWN);
    assertThat(phone.pass(5000).shell.path()).isEqualTo("1-1-4");
  }

  @Test
  void theLevelIsNineBarsThatStopAtTheEnds() {
    snakeMenu().keys("3").shows("shell/level").keys("up up up up up up navi");
    assertThat(phone.storage.settings()).containsEntry("snake.level", "9");
    phone.keys("3 down c");
    assertThat(phone.storage.settings()).containsEntry("snake.level", "9");
  }

  @Test
  void mazesHaveAPreview() {
    snakeMenu().keys("4 up").shows("shell/maze").keys("navi");
    assertThat(phone.storage.settings()).containsEntry("snake.maze", "5");
  }

  @Test
  void otherOptionsAreAList() {
    snakeMenu().keys("5 down").shows("shell/turns").keys("navi");
    assertThat(phone.storage.settings()).containsEntry("snake.turns", "phone");
  }

  @Test
  void instructionsArePagedThroughWithNavi() {
    snakeMenu().keys("7").shows("shell/instructions").keys("navi navi navi");
    phone.shows("shell/instructions-end").keys("navi").shows("shell/snake-menu-end");
  }

  @Test
  void settingsChangeOnTheSpotOrFromAList() {
    settings().shows("shell/settings").keys("1 2").shows("shell/volume").keys("5 4");
    phone
        .shows("shell/lights")
        .keys("c 8")
        .shows("shell/captures")
        .keys("c 7")
        .shows("shell/looks")
        .keys("1 2");
    assertThat(phone.storage.settings())
        .isEqualTo(Map.of("sound", "off", "volume", "5", "skin", "other"));
  }

  @Test
  void keysSoundUnlessTheirTonesAreOff() {
    settings().keys("3");
    assertThat(phone.tunes).hasSize(5);
    assertThat(phone.keys("down down").tunes).hasSize(5);
  }

  @Test
  void theKeyLockNeedsNaviAndThenStar() {
    phone.keys("navi *").shows("shell/locked-note").keys("2s").shows("shell/locked");
    phone.keys("*").shows("shell/locked-help").keys("navi 2s * navi").shows("shell/unlocking");
    phone.keys("*").shows("shell/unlocked-note").keys("navi").shows("shell/main-games");
  }

  @Test
  void theLightGoesOutFifteenSecondsAfterTheLastKey() {
    assertThat(phone.keys("5s navi 14999ms").lit).isTrue();
    assertThat(phone.keys("1ms").lit).isFalse();
    assertThat(phone.keys("c").lit).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"games, true", "timed, false", "on, true", "off, false"})
  void aSettingHoldsTheLightOnInGames(String lights, boolean lit) {
    phone.set("lights", lights);
    assertThat(snakeMenu().keys("navi 20s").lit).isEqualTo(lit);
  }

  @Test
  void longWordsAndLabelsStayOnTheScreen() {
    assertThat(Font.THIN.wrap("a " + "m".repeat(30) + "\n\nb", 78))
        .containsExactly("a", "m".repeat(13), "m".repeat(13), "m".repeat(4), "", "b");
    assertThat(Widgets.fit(Font.THIN, "m".repeat(30), 78)).isEqualTo("m".repeat(12) + "..");
  }

  @Test
  void looksOpensOnceOverAGameAndCReturnsToIt() {
    Frame board = snakeMenu().keys("navi 6 500ms").frame;
    Page game = phone.shell.top();
    phone.send(new Input.Run(Command.LOOKS)).send(new Input.Run(Command.LOOKS)).keys("20s c");
    assertThat(phone.shell.top()).isSameAs(game);
    assertThat(phone.frame).isEqualTo(board);
  }

  @Test
  void theFlatLookOffersNoPartOfTheLcd() {
    assertThat(settings().keys("7 up").shell.path()).isEqualTo("3-7-9");
    assertThat(phone.keys("3 down down").shell.path()).isEqualTo("3-7-1");
  }

  @Test
  void aSkinShowsForTheArrowsButNeverMovesTheKeysUnderAFinger() {
    assertThat(settings().keys("7 1 down").settings.get(Setting.SKIN)).isEqualTo("classic");
    assertThat(phone.tap(Action.UP).tap(Action.DOWN).settings.get(Setting.SKIN)).isEqualTo("other");
    assertThat(phone.keys("c").settings.get(Setting.SKIN)).isEqualTo("classic");
  }
}
