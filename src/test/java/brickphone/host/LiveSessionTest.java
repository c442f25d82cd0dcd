package brickphone.host;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.api.Tune;
import brickphone.apps.BuiltInApps;
import brickphone.capture.ReplayFile;
import brickphone.core.Output;
import brickphone.core.Program;
import brickphone.core.Scene;
import brickphone.host.Controls.Command;
import brickphone.host.Frontend.Status;
import brickphone.replay.Playback;
import brickphone.store.UserDirectories;
import brickphone.testing.Audio;
import brickphone.testing.Await;
import brickphone.testing.Games;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The live phone with its real store and cameras, on a fake desk and a hand-turned clock. */
class LiveSessionTest {
  private static final class FakeFrontend implements Frontend {
    final List<Status> statuses = new ArrayList<>();
    final List<Path> copied = new CopyOnWriteArrayList<>();
    final List<Duration> vibrations = new ArrayList<>();
    Preferences preferences;
    Scene scene;
    boolean recording;

    @Override
    public void configure(Preferences next) {
      preferences = next;
    }

    @Override
    public void show(Scene next) {
      scene = next;
    }

    @Override
    public void recording(boolean on) {
      recording = on;
    }

    @Override
    public void report(Status status) {
      statuses.add(status);
    }

    @Override
    public void play(Tune tune) {}

    @Override
    public void vibrate(Duration length) {
      vibrations.add(length);
    }

    @Override
    public void copy(Path file) {
      copied.add(file);
    }

    @Override
    public void copy(String text) {}

    @Override
    public void close() {}
  }

  @TempDir Path folder;
  private final FakeFrontend frontend = new FakeFrontend();
  private LaunchOptions launch;
  private Session session;
  private Controls controls;

  @BeforeEach
  void prepare() {
    launch = new LaunchOptions(UserDirectories.at(folder), BuiltInApps.builtIn());
    launch.overrides.put("look", "flat");
    launch.seed = OptionalLong.of(1);
  }

  private void switchOn(Program play) {
    launch.play = play;
    session = new Session(launch, unused -> frontend);
    controls = session.inputs;
    session.switchOn();
    controls.painted();
  }

  /** Does all that has been asked, and then lets the clock run on to a time. */
  private void runTo(long millis) throws InterruptedException {
    for (Runnable task = session.inputs.next(0); task != null; task = session.inputs.next(0)) {
      session.handle(task);
    }
    session.advanceTo(millis);
  }

  private void quit() throws InterruptedException {
    runTo(0);
    session.switchOff();
    runTo(0);
  }

  private String paused() throws IOException {
    return Files.readString(folder.resolve("paused/snake.replay"));
  }

  @Test
  void anArrowScrollsInMenusAndSteersInAGameEvenWhenTypedAhead() throws Exception {
    switchOn(null);
    controls.press("enter", Key.NAVI, Key.NAVI);
    controls.press("up", Key.TWO, Key.SCROLL_UP);
    controls.press("up", Key.TWO, Key.SCROLL_UP);
    runTo(300);
    assertThat(frontend.scene.keysDown()).containsExactlyInAnyOrder(Key.NAVI, Key.TWO);
    quit();
    assertThat(paused()).endsWith("press 2\nwait 300\nrelease 2\n");
  }

  @Test
  void losingFocusReleasesAllKeysAndPauses() throws Exception {
    switchOn(BuiltInApps.SNAKE);
    controls.press("down", Key.EIGHT, Key.SCROLL_DOWN);
    runTo(500);
    controls.focusLost();
    runTo(9000);
    assertThat(frontend.scene.keysDown()).isEmpty();
    quit();
    assertThat(paused()).endsWith("wait 500\nrelease 8\n");
  }

  @Test
  void capturesNeverReplaceEachOtherAndEachIsReportedAndCopied() throws Exception {
    switchOn(BuiltInApps.SNAKE);
    runTo(1000);
    Stream.of(Command.CLIP, Command.CLIP, Command.GAME_GIF, Command.PICTURE, Command.RECORD)
        .forEach(controls::run);
    runTo(2000);
    assertThat(frontend.recording).isTrue();
    quit();
    assertThat(frontend.copied).doesNotHaveDuplicates().hasSize(5).allMatch(Files::isRegularFile);
    assertThat(frontend.copied.get(0).getFileName().toString())
        .matches("snake-\\d{4}-\\d\\d-\\d\\d-\\d{6}(-2)?\\.gif");
    assertThat(
            frontend.statuses.stream()
                .filter(status -> status.file() != null)
                .map(Frontend.Status::text))
        .hasSize(5)
        .first()
        .asString()
        .matches("Saved snake-.*gif \\(1\\.0 s, .*B\\)");
    assertThat(ReplayFile.read(frontend.copied.get(2), BuiltInApps.builtIn()).millis())
        .isEqualTo(1000);
  }

  @Test
  void aCaptureWithNowhereToGoGetsAMessageAndTheGameGoesOn() throws Exception {
    Files.writeString(folder.resolve("captures"), "in the way");
    switchOn(BuiltInApps.SNAKE);
    controls.run(Command.RECORD);
    runTo(700);
    quit();
    assertThat(frontend.recording).isFalse();
    assertThat(frontend.statuses)
        .anyMatch(status -> status.problem() && status.text().startsWith("Can't write"));
    assertThat(paused()).endsWith("wait 700\n");
  }

  @Test
  void capturesOfThePhoneUseTheStandInsForABadSkinAndCover() throws Exception {
    Files.writeString(folder.resolve("settings.txt"), "capture=phone\nskin=clasic\ncover=chery");
    switchOn(null);
    controls.run(Command.PICTURE);
    quit();
    assertThat(frontend.copied).hasSize(1);
  }

  @Test
  void aRecordingThatCannotStartLeavesNoFile() throws Exception {
    launch.overrides.putAll(Map.of("capture", "phone", "capture-scale", "32"));
    switchOn(null);
    controls.run(Command.RECORD);
    Await.until(
        "the message",
        () -> {
          runTo(0);
          return frontend.statuses.stream()
              .anyMatch(status -> status.text().matches(".*not start: .*scale\\."));
        });
    quit();
    assertThat(folder.resolve("captures")).isEmptyDirectory();
  }

  @Test
  void aGamePausedInAnEarlierLaunchCanBeSavedAsAGif() throws Exception {
    Files.createDirectory(folder.resolve("paused"));
    Files.writeString(folder.resolve("paused/snake.replay"), "app snake\nwait 900");
    switchOn(null);
    controls.run(Command.GAME_GIF);
    quit();
    assertThat(ReplayFile.read(frontend.copied.get(0), BuiltInApps.builtIn()).millis())
        .isEqualTo(900);
  }

  @Test
  void aTypoInAnAppsOptionIsNamed() throws Exception {
    Files.writeString(folder.resolve("settings.txt"), "snake.level = 12\nsnake.maze = 02");
    switchOn(BuiltInApps.SNAKE);
    quit();
    assertThat(frontend.statuses)
        .filteredOn(Frontend.Status::problem)
        .singleElement()
        .asString()
        .contains("snake.level is ignored");
    assertThat(paused()).contains("set level 5", "set maze 2");
  }

  @Test
  void theCommandLineOverridesSettingsWithoutStoringThem() throws Exception {
    launch.overrides.put("sound", "off");
    switchOn(null);
    assertThat(frontend.preferences.volume()).isZero();
    controls.run(Command.MUTE);
    quit();
    assertThat(frontend.preferences.volume()).isEqualTo(3);
    assertThat(Files.readString(folder.resolve("settings.txt")))
        .contains("sound = on")
        .doesNotContain("look");
  }

  @ParameterizedTest
  @CsvSource({"on, 1", "off, 0"})
  void vibrationIsASetting(String setting, int count) throws Exception {
    launch.overrides.putAll(Map.of("vibration", setting, "snake.maze", "1"));
    switchOn(BuiltInApps.SNAKE);
    runTo(2000);
    quit();
    assertThat(frontend.vibrations).hasSize(count);
  }

  @Test
  void aDroppedReplayPlaysAndIsNotTheGameThatIsSaved() throws Exception {
    launch.saveReplay = folder.resolve("last.replay");
    switchOn(BuiltInApps.SNAKE);
    runTo(100);
    controls.open(Games.workloadFile("maze"));
    runTo(5100);
    assertThat(frontend.scene.frame())
        .isEqualTo(Playback.of(Games.workload("maze").upTo(5000), Output.NONE).game().frame());
    quit();
    assertThat(Files.readString(launch.saveReplay)).isEqualTo(paused()).endsWith("wait 100\n");
  }

  @Test
  void aDroppedRingtoneIsKeptAndSavedAsTextAndSound() throws Exception {
    String rtttl = "Été/2: A:d=4,o=5,b=120:a";
    switchOn(null);
    controls.open(Files.writeString(folder.resolve("a.txt"), rtttl, StandardCharsets.UTF_16));
    for (Key key : List.of(Key.NAVI, Key.NAVI, Key.FOUR, Key.FIVE)) {
      controls.press(key, key, key);
      controls.release(key);
    }
    quit();
    assertThat(Files.readString(folder.resolve("tunes.txt"))).contains(rtttl);
    try (Stream<Path> captures = Files.list(folder.resolve("captures"))) {
      List<Path> files =
          captures.sorted(Comparator.comparingLong(f -> f.toFile().length())).toList();
      assertThat(files.get(0).getFileName().toString()).startsWith("tune-ete2-a-").endsWith(".txt");
      assertThat(Files.readString(files.get(0))).isEqualTo(rtttl + "\n");
      assertThat(Audio.hz(Audio.read(files.get(1)))).isBetween(879.0, 881.0);
    }
  }

  @Test
  void aReplayIsKnownByItsTextAndWhatIsNoRingtoneIsToldAsSuch() throws Exception {
    switchOn(null);
    controls.open(Files.copy(Games.workloadFile("maze"), folder.resolve("maze.txt")));
    controls.paste("Dear diary");
    quit();
    assertThat(frontend.statuses)
        .filteredOn(Frontend.Status::problem)
        .singleElement()
        .asString()
        .contains("Can't take the text as a ringtone", "Dear");
  }
}
