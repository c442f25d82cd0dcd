package brickphone.session;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.apps.BuiltInApps;
import brickphone.capture.FakeScenes;
import brickphone.clip.CarriedGame;
import brickphone.clip.Clip;
import brickphone.controls.Command;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Scene;
import brickphone.replay.Replay;
import brickphone.share.OpenedFile;
import brickphone.shell.result.ResultCard;
import brickphone.shell.settings.Setting;
import brickphone.testing.Games;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

/** What the capture keys and the share panel take, wherever the phone is. */
class ClipsTest {
  private static final long SECOND = 1000 * Game.MILLI;
  private static final Replay MAZE = Games.workload("maze");

  private final FakePhone phone = new FakePhone();

  private FakePhone play(long seed) {
    return phone.send(new Input.Play(BuiltInApps.SNAKE, OptionalLong.of(seed)));
  }

  private void playUntilOver() {
    phone.set("snake.maze", "1");
    play(1);
    while (phone.endedGames.isEmpty()) {
      phone.pass(100);
    }
  }

  private Clip taken(Command command) {
    phone.tap(command);
    return phone.clips.get(phone.clips.size() - 1).clip().get();
  }

  private static List<Frame> frames(Clip clip) {
    return FakeScenes.ofFrames(clip.scenes(part -> {})).shots.stream()
        .map(shot -> shot.scene().frame())
        .toList();
  }

  private List<String> sharedTitles() {
    return phone.tap(Command.SHARE).shared.stream().map(ClipSource::title).toList();
  }

  @Test
  void aClipIsTheLastSecondsOfPlayWithNoMenuAndNoPause() {
    phone.pass(12_000);
    play(1).keys("20s c 15s navi 2 20s c 5s");
    Clip clip = taken(Command.CLIP);
    assertThat(clip.length()).isEqualTo(30 * SECOND);
    assertThat(Games.frames(phone.lastGame())).containsAll(frames(clip));
    // After Continue the game stands for 64 ms, which makes its first step a whole one.
    assertThat(clip.carried().partStart()).hasValue(10_000 - 64);
  }

  @Test
  void afterAGameBothKeysEndOnItsResult() {
    playUntilOver();
    phone.pass(10_000);
    for (Command key : List.of(Command.CLIP, Command.GAME_GIF)) {
      Clip clip = taken(key);
      assertThat(frames(clip))
          .last()
          .isEqualTo(
              ResultCard.of(phone.lastGame(), "", OptionalInt.of(clip.footage().game().score())));
      assertThat(clip.length()).isEqualTo(clip.footage().length() + Clip.END_CARD_NANOS);
      assertThat(clip.carried()).isEqualTo(CarriedGame.whole(phone.endedGames.get(0)));
    }
  }

  @Test
  void aGameOfTwoSecondsGivesWayToTheOneBeforeItIfThereIsOne() {
    play(1).pass(1500);
    assertThat(taken(Command.CLIP).length()).isEqualTo(1500 * Game.MILLI);
    phone.pass(3500);
    play(2).pass(2000);
    assertThat(taken(Command.CLIP).length()).isEqualTo(5 * SECOND);
    phone.pass(1);
    assertThat(taken(Command.CLIP).length()).isEqualTo(2001 * Game.MILLI);
  }

  @Test
  void theGameBeforeMayHaveTheSameSeedButIsNeverOfAnotherApp() {
    play(1).pass(5000);
    play(1).pass(500);
    assertThat(taken(Command.CLIP).length()).isEqualTo(5 * SECOND);
    phone.send(new Input.Play(BuiltInApps.PAIRS, OptionalLong.of(1))).pass(500);
    assertThat(taken(Command.CLIP).length()).isEqualTo(500 * Game.MILLI);
  }

  @Test
  void aGamesMenuGivesItsLastGameAfterAnotherAppHasBeenPlayed() {
    playUntilOver();
    List<Frame> result = frames(taken(Command.CLIP));
    phone.send(new Input.Play(BuiltInApps.PAIRS, OptionalLong.of(1))).pass(3000);
    phone.openMenu(BuiltInApps.SNAKE);
    assertThat(frames(taken(Command.CLIP))).isEqualTo(result);
  }

  @Test
  void elsewhereAClipIsWhatTheScreenShowedWithLongStillsCutShort() {
    Frame idle = phone.frame;
    phone.keys("10s navi 1s down 10s");
    Clip clip = taken(Command.CLIP);
    assertThat(frames(clip)).startsWith(idle).endsWith(phone.frame);
    assertThat(clip.length()).isBetween(4 * SECOND, 6 * SECOND);
    assertThat(clip.carried()).isNull();
  }

  @Test
  void aClipOfAWatchedReplayIsPartOfItWithNoSeekBar() {
    phone.watch(MAZE).keys("1s 6 500ms");
    Clip clip = taken(Command.CLIP);
    assertThat(frames(clip)).isEqualTo(frames(Clip.of(CarriedGame.whole(MAZE.upTo(6500)))));
    assertThat(clip.carried().isPart()).isTrue();
  }

  @Test
  void thePanelPausesTheGameAndOpensOnWhateverIsNewest() {
    assertThat(sharedTitles()).containsExactly("What the screen showed");
    play(1).pass(3000);
    assertThat(sharedTitles()).startsWith("Snake II");
    assertThat(phone.pass(5000).lastGame().millis()).isEqualTo(3000);
    phone.tap(Command.CLIP);
    assertThat(sharedTitles()).startsWith("The last capture", "Snake II");
    play(2).pass(3000);
    assertThat(sharedTitles()).startsWith("Snake II", "The last capture");
  }

  @Test
  void aRecordingHasEveryPictureThatWasShown() {
    int before = play(1).tap(Command.RECORD).shown.size();
    phone.keys("1s 2 1s");
    assertThat(frames(taken(Command.RECORD)))
        .containsAll(phone.shown.stream().skip(before).map(Scene::frame).toList());
  }

  @Test
  void aMessageTakesNeitherThePictureNorTheShapeOfAClip() {
    phone.set("capture", "close-up");
    phone.set("capture-shape", "16:9");
    phone.keys("navi 4 1").type("Hi").keys("navi 1");
    assertThat(phone.animationLooks.get(Setting.CAPTURE)).isEqualTo(Setting.Picture.PHONE);
    assertThat(phone.animationLooks.get(Setting.CAPTURE_SHAPE)).isEqualTo(Setting.AUTO);
  }

  @Test
  void aRecordingCanBeEdited() {
    phone.tap(Command.RECORD).keys("4s navi 3s").tap(Command.RECORD).tap(Command.SHARE);
    assertThat(phone.shared.get(0).clip().get().length()).isEqualTo(7 * SECOND);
  }

  @Test
  void thePanelStartsAtThePlaceBeingWatchedUntilTheReplayIsOver() {
    phone.send(
        new Input.Open(new OpenedFile("a.replay", MAZE.upTo(9000).toText(), OptionalLong.empty())));
    Clip rest = phone.pass(3000).tap(Command.SHARE).shared.get(0).clip().get();
    assertThat(rest.from()).isBetween(2900 * Game.MILLI, 3 * SECOND);
    assertThat(rest.to()).isEqualTo(9 * SECOND);
    phone.send(new Input.DialogClosed()).keys("6 6 10s");
    assertThat(phone.tap(Command.SHARE).shared.get(0).clip().get().from()).isZero();
  }

  @Test
  void thePanelOpensOnThePartThatADroppedGifShowedAndStopsItsReplay() {
    phone.send(
        new Input.Open(new OpenedFile("a.gif", MAZE.upTo(9000).toText(), OptionalLong.of(4000))));
    Frame stopped = phone.pass(3000).tap(Command.SHARE).frame;
    assertThat(phone.pass(3000).frame).isEqualTo(stopped);
    Clip clip = phone.shared.get(0).clip().get();
    assertThat(List.of(clip.from(), clip.to())).containsExactly(4 * SECOND, 9 * SECOND);
  }
}
