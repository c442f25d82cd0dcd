package brickphone.shell.game;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.About;
import brickphone.api.App;
import brickphone.api.Phone;
import brickphone.api.Screen;
import brickphone.api.Sprite;
import brickphone.apps.BuiltInApps;
import brickphone.controls.Action;
import brickphone.core.Frame;
import brickphone.core.Program;
import brickphone.session.FakePhone;
import brickphone.session.Input;
import brickphone.shell.ui.TextPage;
import brickphone.testing.Games;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EnteringGamesTest {
  private final FakePhone phone = new FakePhone();

  private static Program titled(Runnable drawing) {
    return Games.program(
        () ->
            new App() {
              @Override
              public About about() {
                return About.named("Mine");
              }

              @Override
              public void draw(Screen screen) {}

              @Override
              public void drawTitlePicture(Screen screen, Phone phone) {
                drawing.run();
              }
            });
  }

  private FakePhone relaunch() {
    return new FakePhone(phone.storage, BuiltInApps.builtIn()).send(new Input.SwitchOn());
  }

  @Test
  void aTitlePictureShowsForTwoSecondsOrUntilAnyKey() {
    phone
        .keys("navi navi navi 1950ms")
        .shows("titles/snake")
        .keys("50ms")
        .shows("shell/snake-menu");
    phone.keys("c navi 2").shows("shell/snake-menu");
    phone.keys("c navi").click(3, 3).shows("shell/snake-menu");
  }

  @Test
  void anAppWithNoTitlePictureOrABrokenOneStillHasItsMenu() {
    phone.send(new Input.Install(titled(() -> {})));
    phone.send(new Input.Install(titled(() -> Sprite.of("?"))));
    assertThat(phone.keys("navi navi 8").shell.top()).isInstanceOf(GameMenu.class);
    assertThat(phone.keys("c 9").shell.top()).isInstanceOf(TextPage.class);
    assertThat(phone.keys("c").shell.path()).isEqualTo("1-9-1");
  }

  @Test
  void aLaunchOpensOnTheGameLastPlayedWithContinueChosen() {
    relaunch().pass(2000).shows("shell/snake-menu");
    Frame board = phone.openMenu(BuiltInApps.PAIRS).keys("navi 5 1s").frame;
    phone.session.close();
    assertThat(relaunch().keys("navi").frame).isEqualTo(board);
  }

  @Test
  void aLaunchMovesOnToAnInstalledAppUnlessThePlayerHasLeftTheMenu() {
    Program mine = titled(() -> {});
    phone.send(new Input.Install(mine)).openMenu(mine).keys("navi c");
    assertThat(relaunch().send(new Input.Install(mine)).shell.path()).isEqualTo("1-8-1");
    assertThat(relaunch().keys("c").send(new Input.Install(mine)).shell.path()).isEqualTo("1-1");
  }

  @Test
  void continueInTheMiddleOfASowingGoesOnByItself() {
    Frame paused = phone.openMenu(BuiltInApps.BANTUMI).keys("navi 5 300ms").frame;
    phone.session.close();

    FakePhone next = relaunch().keys("navi");
    assertThat(next.frame).isEqualTo(paused);
    assertThat(next.keys("1s").frame).isNotEqualTo(paused);
  }

  @Test
  void everyOptionShowsItsValue() {
    phone.set("bantumi.players", "2").set("bantumi.first", "opponent");
    phone.openMenu(BuiltInApps.BANTUMI).keys("down down down").shows("shell/bantumi-menu");
  }

  @ParameterizedTest
  @EnumSource(names = {"PAIRS", "BANTUMI"})
  void inAGameOfChoosingEnterChoosesAndEscPauses(BuiltInApps app) {
    phone.openMenu(app).tap(Action.SELECT).tap(Action.SELECT);
    assertThat(phone.lastGame().toText()).endsWith("press 5\nrelease 5\n");
    assertThat(phone.hint).contains("Enter ").endsWith("Esc pauses");
    assertThat(phone.tap(Action.BACK).shell.top()).isInstanceOf(GameMenu.class);
    assertThat(phone.keys("navi navi").shell.top()).isInstanceOf(GameMenu.class);
  }

  @Test
  void aTopScoresLongLabelShowsEveryOption() {
    phone.keys("navi navi 7 5 6").shows("duel/top-score");
  }
}
