package brickphone.shell.game;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.About;
import brickphone.api.App;
import brickphone.api.Key;
import brickphone.api.Option;
import brickphone.api.Phone;
import brickphone.api.Screen;
import brickphone.core.Frame;
import brickphone.core.Program;
import brickphone.session.FakePhone;
import brickphone.session.Input;
import brickphone.shell.storage.PausedGame;
import brickphone.shell.storage.Storage;
import brickphone.shell.storage.TopScore;
import brickphone.shell.ui.NoticePage;
import brickphone.shell.ui.TextPage;
import brickphone.store.FileStorage;
import brickphone.store.UserDirectories;
import brickphone.testing.FakeStorage;
import brickphone.testing.Games;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a paused game had scored and remembered survives any update of its app. */
class UpdatedAppTest {
  private static final About PLAIN = About.named("Walk");
  private static final Option PACE = Option.named("pace", "Pace").withChoice("slow", "Slow");

  /** Each key is a step that scores, the goal is remembered, and 0 ends the game. */
  private static Program walk(About about, int goal, int points, int height) {
    return Games.program(
        () ->
            new App() {
              private Phone phone;
              private int steps;
              private boolean down;

              @Override
              public About about() {
                return about;
              }

              @Override
              public void start(Phone phone) {
                this.phone = phone;
              }

              @Override
              public void keyDown(Key key) {
                down = true;
                phone.score(++steps * points);
                if (steps == goal) {
                  phone.remember("stage", "2");
                }
                if (key == Key.ZERO) {
                  phone.finish();
                }
              }

              @Override
              public void keyUp(Key key) {
                down = false;
              }

              @Override
              public void draw(Screen screen) {
                screen.fill(0, 0, steps, down ? 40 : height);
              }
            });
  }

  private final Storage storage = new FakeStorage();
  private final Program first = walk(PLAIN, 3, 10, 1);

  private FakePhone launch(Program program) {
    return new FakePhone(storage, List.of(program)).games(games -> games.menus.open(program));
  }

  private static Frame bar(int width, int height) {
    return Frame.drawn(screen -> screen.fill(0, 0, width, height));
  }

  private void assertKept(String table) {
    assertThat(storage.memory("walk")).isEqualTo(Map.of("stage", "2"));
    assertThat(storage.topScores("walk"))
        .filteredOn(score -> score.table().equals(table))
        .extracting(TopScore::score)
        .containsExactly(30);
  }

  static Stream<About> formerVersions() {
    return Stream.of(PLAIN, PLAIN.withRevision(4), PLAIN.withOption(PACE.withSharedScores()));
  }

  @ParameterizedTest
  @MethodSource("formerVersions")
  void aNewGameStartsWithWhatTheOldCodeReached(About former) {
    launch(walk(former, 3, 10, 1)).keys("navi 6 6 6 c");
    launch(walk(PLAIN, 4, 1, 1)).keys("2 navi");
    assertKept("");
  }

  @Test
  void aGameThatWouldLoseItsMemoryEndsAndSaysSo() {
    launch(first).keys("navi 6 6 6 c");
    FakePhone phone = launch(walk(PLAIN, 4, 1, 1)).keys("navi");
    assertThat(phone.shell.top()).isInstanceOf(TextPage.class);
    assertThat(storage.hasPaused("walk")).isFalse();
    assertKept("");
  }

  @Test
  void aGameThatScoresLessGoesOnAndSaysSoOnce() {
    launch(first).keys("navi 6 6 6 c");
    Program meaner = walk(PLAIN, 3, 1, 1);
    FakePhone phone = launch(meaner).keys("navi");
    assertThat(phone.shell.top()).isInstanceOf(NoticePage.class);
    assertThat(phone.keys("3s 6").frame).isEqualTo(bar(4, 1));
    phone.keys("c");
    assertThat(launch(meaner).keys("navi").frame).isEqualTo(bar(4, 1));
    launch(meaner).keys("navi 0");
    assertKept("");
  }

  @Test
  void aDroppedOptionOrChoiceKeepsItsScore() {
    Option other = Option.named("pace", "Pace").withChoice("fast", "Fast");
    for (About newer : List.of(PLAIN, PLAIN.withOption(other))) {
      launch(walk(PLAIN.withOption(PACE), 3, 10, 1)).keys("navi 6 6 6 c");
      launch(walk(newer, 3, 10, 1)).keys("navi 3s 0");
      assertKept("pace:slow");
    }
  }

  @Test
  void aGameThatHasOnlyItsKeysKeepsItsScoreAndFindsItsMemory() {
    String released = "app walk\nset pace slow\ntap 6\ntap 6\ntap 6\nexpect score 30\n";
    Program newer = walk(PLAIN, 3, 1, 1);
    PausedGame paused = PausedGame.parse(released, "paused", newer);
    assertThat(paused.table()).isEqualTo("pace:slow");
    storage.keepPaused(paused);
    launch(newer).keys("2 navi");
    assertThat(storage.memory("walk")).isEqualTo(Map.of("stage", "2"));
    assertThat(storage.topScores("walk")).extracting(TopScore::score).containsExactly(30);
  }

  @Test
  void aReloadReturnsToTheMomentAndLosesNothingEvenAfterAnotherPause() {
    Program newer = walk(PLAIN, 9, 1, 2);
    FakePhone phone = launch(first).keys("navi 6 6 6").send(new Input.Reload(first, newer));
    assertThat(phone.frame).isEqualTo(bar(3, 2));
    phone.keys("6 c");
    assertThat(launch(newer).keys("navi").frame).isEqualTo(bar(4, 2));
    launch(newer).keys("navi 0");
    assertKept("");
  }

  @Test
  void aGameThatWasSavedWithAKeyDownHasNotChanged() {
    launch(first).keys("navi").press(Key.SIX).pass(2500);
    assertThat(launch(first).keys("navi").frame).isEqualTo(bar(1, 1));
  }

  @Test
  void continueRunsCodeThatWasSavedWhileTheGameWasClosed(@TempDir Path home) {
    FileStorage files = new FileStorage(UserDirectories.at(home), problem -> {});
    Program newer = walk(PLAIN, 3, 10, 5);
    FakePhone phone = new FakePhone(files, List.of(first)).games(games -> games.menus.open(first));
    phone.keys("navi 6 6 c c").send(new Input.Reload(first, newer)).keys("navi navi 3s");
    files.flush();
    assertThat(phone.frame).isEqualTo(bar(2, 5));
  }

  @Test
  void aPausedGameThatCouldNotBeDeletedDoesNotUndoALaterMemory() {
    launch(first).keys("navi 6 6 6 c");
    storage.keepMemory("walk", Map.of("stage", "9"));
    launch(first).keys("2 navi");
    assertThat(storage.memory("walk")).isEqualTo(Map.of("stage", "9"));
  }
}
