package brickphone.shell.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.api.App;
import brickphone.api.Key;
import brickphone.api.Phone;
import brickphone.api.Screen;
import brickphone.core.AppCrashException;
import brickphone.core.Frame;
import brickphone.core.Output;
import brickphone.core.Program;
import brickphone.replay.Playback;
import brickphone.session.FakePhone;
import brickphone.session.Input;
import brickphone.testing.FakeStorage;
import brickphone.testing.Games;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the phone does for an app that declares nothing, and for one that breaks. */
class UserAppTest {
  /** Counts its games and its keys, which score. It ends at 0, and throws at the fatal key. */
  private static final class Counter implements App {
    private final int barHeight;
    private final Key fatal;
    private Phone phone;
    private int keys;

    Counter(int barHeight, Key fatal) {
      this.barHeight = barHeight;
      this.fatal = fatal;
    }

    @Override
    public void start(Phone phone) {
      this.phone = phone;
      phone.remember("games", phone.recall("games") + "I");
    }

    @Override
    public void keyDown(Key key) {
      if (key == fatal) {
        RuntimeException error = new IllegalStateException("no such key");
        error.setStackTrace(
            new StackTraceElement[] {
              new StackTraceElement("Counter", "keyDown", "Counter.java", 12)
            });
        throw error;
      }
      phone.score(++keys);
      if (key == Key.ZERO) {
        phone.finish();
      }
    }

    @Override
    public void draw(Screen screen) {
      screen.fill(0, 0, keys, barHeight);
    }
  }

  private final Program first = version(1, Key.NINE);
  private final FakePhone phone =
      new FakePhone(new FakeStorage(), List.of(first)).games(games -> games.menus.open(first));

  private static Program version(int barHeight, Key fatal) {
    return Games.program(() -> new Counter(barHeight, fatal));
  }

  private static Frame bar(int width, int height) {
    return Frame.drawn(screen -> screen.fill(0, 0, width, height));
  }

  @Test
  void itsMenuHasNoDeadEntries() {
    phone.shows("shell/plain-app-menu");
  }

  @Test
  void memoryIsStoredWhenAGameEndsOrIsGivenUpAndIsPartOfTheNextReplay() {
    phone.keys("navi 1 c");
    assertThat(phone.storage.memory("counter")).isEmpty();
    phone.keys("2 navi 0");
    assertThat(phone.storage.memory("counter")).containsEntry("games", "II");
    assertThat(phone.lastGame().toText()).contains("memory games \"I\"");
  }

  @Test
  void aCrashGetsAScreenAndAReplayAndKeepsTheScore() {
    phone.keys("navi 1 3s 1 9").shows("shell/crash").keys("c").shows("shell/plain-app-menu");
    assertThatThrownBy(() -> Playback.of(phone.crashes.get(0), Output.NONE))
        .isInstanceOf(AppCrashException.class)
        .hasMessageContaining("no such key");
    assertThat(phone.storage.topScores("counter").get(0).score()).isEqualTo(2);
  }

  @Test
  void aReloadReturnsToTheSameMomentEvenAfterAVersionThatCrashedEarlier() {
    Program broken = version(2, Key.TWO);
    Program fixed = version(3, Key.NINE);
    phone.keys("navi 1 2 3 4").games(GameController::pause);
    phone.send(new Input.Reload(first, broken)).shows("shell/crash");
    assertThat(phone.send(new Input.Reload(broken, fixed)).frame).isEqualTo(bar(4, 3));
    assertThat(phone.keys("5").frame).isEqualTo(bar(5, 3));
  }

  @Test
  void aGameThatCrashesOnItsWayBackStaysPaused() {
    phone.keys("navi 1 2 3 c");
    Program broken = version(1, Key.TWO);
    new FakePhone(phone.storage, List.of(broken))
        .games(games -> games.menus.open(broken))
        .keys("navi")
        .shows("shell/crash");
    FakePhone fixed = new FakePhone(phone.storage, List.of(first));
    assertThat(fixed.games(games -> games.menus.open(first)).keys("navi").frame)
        .isEqualTo(bar(3, 1));
  }

  @Test
  void aReloadLeavesAFinishedGameFinished() {
    phone.keys("navi 1 0 9s").send(new Input.Reload(first, version(2, Key.NINE)));
    phone.shows("shell/plain-app-menu");
  }

  @Test
  void aCompileErrorLeavesTheOldVersionPlayable() {
    phone.keys("navi 1 2").send(new Input.ReloadFailed("Compile error", "Line 7: ';' expected"));
    phone.shows("shell/compile-error").keys("navi navi 1");
    assertThat(phone.frame).isEqualTo(bar(3, 1));
  }
}
