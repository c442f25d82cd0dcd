package brickphone.shell.menu;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.apps.BuiltInApps;
import brickphone.controls.Action;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.link.Links;
import brickphone.session.FakePhone;
import brickphone.session.Input;
import brickphone.shell.storage.PausedGame;
import brickphone.shell.storage.TextList;
import brickphone.shell.storage.TopScore;
import brickphone.testing.FakeStorage;
import brickphone.testing.Games;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

class WakeTest {
  private static final String SWITCH_OFF = "c c c navi 3 up navi";
  private static final Frame MENU = new FakePhone().openMenu(BuiltInApps.SNAKE).frame;

  private final FakeStorage storage = new FakeStorage();

  private FakePhone launch() {
    return new FakePhone(storage, BuiltInApps.builtIn()).send(new Input.SwitchOn());
  }

  private static boolean wakes(FakePhone phone) {
    return phone.shell.top() instanceof WakePage;
  }

  @Test
  void theFirstStartAloneWakesInSilenceAndInUnderTwoSeconds() {
    FakePhone phone = launch().shows("wake/first");
    assertThat(phone.lit).isTrue();
    phone.pass(300).shows("wake/bricks").pass(600).shows("wake/snake");
    phone.pass(600).shows("wake/name").pass(400);
    assertThat(phone.frame).isEqualTo(MENU);
    assertThat(phone.tunes).isEmpty();
    assertThat(launch().frame).isEqualTo(MENU);
  }

  @Test
  void aKeySkipsItAndActsOnce() {
    FakePhone phone = launch().keys("down");
    assertThat(phone.tunes).hasSize(1);
    assertThat(phone.frame).isEqualTo(launch().keys("down").frame).isNotEqualTo(MENU);
  }

  @Test
  void aTapOnlySkipsIt() {
    assertThat(launch().click(40, 20).frame).isEqualTo(MENU);
  }

  @Test
  void aLinkTakesItsPlaceAndStoresNothing() {
    FakePhone phone = launch().send(new Input.Paste(Links.to(Games.replay("app snake; wait 9s"))));
    assertThat(phone.pass(3000).hint).contains("beat it");
    assertThat(wakes(phone.tap(Action.BACK))).isFalse();
    assertThat(storage.settings()).isEmpty();
  }

  @Test
  void whoeverHasOnlyAPausedGameIsNotNew() {
    storage.keepPaused(PausedGame.of(Games.replay("app pairs; wait 1s")));
    assertThat(wakes(launch())).isFalse();
  }

  @Test
  void whoeverHasOnlyAScoreIsNotNew() {
    var game = Games.replay("app snake; wait 1s");
    storage.offer(TopScore.of(game.setup(), 5, LocalDate.EPOCH), game);
    assertThat(wakes(launch())).isFalse();
  }

  @Test
  void whoeverHasOnlyAMessageIsNotNew() {
    storage.addText(TextList.OUTBOX, "Hello");
    assertThat(wakes(launch())).isFalse();
  }

  @Test
  void aPhoneThatIsOffIsDarkAndAsleepUntilAKeyATapOrTheNextLaunch() {
    FakePhone phone = launch().set("lights", "on").keys(SWITCH_OFF + " 20s").shows("wake/off");
    assertThat(phone.lit).isFalse();
    assertThat(phone.hint).contains("Enter switches it on");
    assertThat(phone.session.deadline()).isEqualTo(Game.NEVER);
    phone.tunes.clear();
    phone.keys("5").shows("wake/first").pass(1900);
    assertThat(List.of(phone.lit, phone.tunes.isEmpty(), phone.frame.equals(MENU)))
        .containsOnly(true);
    phone.keys(SWITCH_OFF).click(5, 5).shows("wake/first").keys(SWITCH_OFF).session.close();
    launch().shows("wake/first");
  }

  @Test
  void aPausedGameOutlastsSwitchingOffAndIsNotKeptWaiting() {
    FakePhone phone = launch().keys("navi 1s");
    Frame board = phone.frame;
    assertThat(wakes(phone.keys("c " + SWITCH_OFF).shows("wake/off").keys("navi"))).isFalse();
    assertThat(phone.keys("navi").frame).isEqualTo(board);
  }
}
