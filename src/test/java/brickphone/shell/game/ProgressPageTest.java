package brickphone.shell.game;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.apps.BuiltInApps;
import brickphone.controls.Action;
import brickphone.core.Frame;
import brickphone.core.Output;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import brickphone.session.FakePhone;
import brickphone.session.Input;
import brickphone.shell.storage.PausedGame;
import brickphone.shell.storage.Slot;
import brickphone.testing.Games;
import org.junit.jupiter.api.Test;

/** On a computer so slow that 100 ms of a game take 2 ms to play again. */
class ProgressPageTest {
  private final Replay fiveMinutes = Games.replay("app snake; set level 9; wait 300s");
  private final FakePhone phone = new FakePhone();

  ProgressPageTest() {
    phone.workMillis = 2;
    phone.storage.keepPaused(PausedGame.of(fiveMinutes));
    phone.send(new Input.SwitchOn());
  }

  private Frame at(long millis) {
    return Playback.of(fiveMinutes.upTo(millis), Output.NONE).game().frame();
  }

  private Replay paused() {
    return phone.storage.paused(Slot.own(BuiltInApps.SNAKE)).orElseThrow().replay();
  }

  private FakePhone rewind(boolean held) {
    return phone.games(games -> games.rewind(held));
  }

  @Test
  void continueShowsProgressAndThenTheBoard() {
    phone.keys("navi 2s").tap(Action.LEFT).tap(Action.SELECT).shows("shell/progress");
    assertThat(phone.keys("9s").frame).isEqualTo(at(300_000));
  }

  @Test
  void aGameThatWasOnlyJustPausedContinuesAtOnce() {
    Frame board = phone.keys("navi 9s 2 1s").frame;
    assertThat(phone.keys("c navi").frame).isEqualTo(board);
  }

  @Test
  void cancellingLeavesThePausedGameWhole() {
    phone.keys("navi 1s c 9s");
    assertThat(phone.shell.top()).isInstanceOf(GameMenu.class);
    phone.session.close();
    assertThat(paused()).isEqualTo(fiveMinutes);
  }

  @Test
  void rewindStartsAtOnceAndCostsNoRecordIfItIsCancelled() {
    phone.keys("navi 9s");
    assertThat(rewind(true).pass(500).shell.top()).isInstanceOf(RewindPage.class);
    assertThat(rewind(false).pass(500).shell.top()).isInstanceOf(ProgressPage.class);
    assertThat(phone.keys("c navi").frame).isEqualTo(at(300_000));
    assertThat(paused().rewound()).isFalse();
  }

  @Test
  void rewindFromTheMenuGoesPastThePicturesThatAreKept() {
    Frame seen = rewind(true).pass(40_000).frame;
    assertThat(rewind(false).pass(9000).frame).isEqualTo(seen);
    assertThat(phone.lastGame().millis()).isLessThan(300_000 - 2048 * 88);
  }

  @Test
  void aLongReplayShowsProgressWhenItOpensAndWhenItGoesBack() {
    assertThat(phone.watch(fiveMinutes).shell.top()).isInstanceOf(ProgressPage.class);
    phone.keys("9s 5 0" + " 6".repeat(20));
    assertThat(phone.keys("4 100ms").shell.top()).isInstanceOf(ProgressPage.class);
    assertThat(phone.keys("c 9s").frame).isEqualTo(at(100_000));
    assertThat(phone.keys("4 9s").frame).isEqualTo(at(95_000));
  }
}
