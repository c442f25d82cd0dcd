package brickphone.host;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.api.Tune;
import brickphone.apps.BuiltInApps;
import brickphone.capture.ReplayFile;
import brickphone.core.Output;
import brickphone.core.Program;
import brickphone.core.Scene;
import brickphone.replay.Playback;
import brickphone.session.Action;
import brickphone.session.Command;
import brickphone.session.Frontend;
import brickphone.session.Input;
import brickphone.session.Session;
import brickphone.session.Status;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import brickphone.store.FileStorage;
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

/** The session with the real storage and captures, a fake front end, and a clock set by hand. */
class LiveSessionTest {
  private static final class FakeFrontend implements Frontend {
    final List<Status> statuses = new CopyOnWriteArrayList<>();
    final List<Path> copied = new CopyOnWriteArrayList<>();
    final List<Duration> vibrations = new ArrayList<>();
    Settings settings;
    Scene scene;
    boolean recording;

    @Override
    public void configure(Settings next) {
      settings = next;
    }

    @Override
    public void show(Scene next) {
      scene = next;
    }

    @Override
    public void hint(String hint) {}

    @Override
    public void typing(boolean on) {}

    @Override
    public void run(Command command) {}

    @Override
    public void recording(boolean on) {
      recording = on;
    }

    @Override
    public void report(Status status) {
      statuses.add(status.headline());
    }

    @Override
    public void play(Tune tune) {}

    @Override
    public void vibrate(Duration length) {
      vibrations.add(length);
    }

    @Override
    public void copyFile(String path) {
      copied.add(Path.of(path));
    }

    @Override
    public void copyText(String text) {}
  }

  @TempDir Path folder;
  private final FakeFrontend frontend = new FakeFrontend();
  private LaunchOptions launch;
  private Session session;
  private FileStorage storage;

  @BeforeEach
  void prepare() {
    launch = new LaunchOptions(UserDirectories.at(folder), BuiltInApps.builtIn());
    launch.overrides.put("look", "flat");
  }

  private void switchOn(Program play) {
    storage = new FileStorage(launch.home, text -> frontend.report(Status.problem(text)));
    session =
        new Session(
            storage,
            launch.overrides,
            launch.programs,
            new SystemEnvironment(launch.home),
            new CaptureService(launch, frontend),
            frontend);
    session.handle(play == null ? launch.firstInput : new Input.Play(play, OptionalLong.of(1)));
    storage.check(launch.programs);
  }

  private void run(Command command) {
    session.handle(new Input.Run(command));
  }

  private void quit() {
    session.close();
    storage.flush();
  }

  private String paused() throws IOException {
    return Files.readString(folder.resolve("paused/snake.replay"));
  }

  @Test
  void anArrowScrollsInMenusAndSteersInAGameEvenWhenTypedAhead() throws Exception {
    switchOn(null);
    session.handle(new Input.Press("enter", Action.SELECT));
    session.handle(new Input.Press("up", Action.UP));
    session.handle(new Input.Press("up", Action.UP));
    session.advanceTo(300);
    assertThat(frontend.scene.keysDown()).containsExactlyInAnyOrder(Key.NAVI, Key.TWO);
    quit();
    assertThat(paused()).endsWith("press 2\nwait 300\nrelease 2\n");
  }

  @Test
  void losingFocusReleasesAllKeysAndPauses() throws Exception {
    switchOn(BuiltInApps.SNAKE);
    session.handle(new Input.Press("down", Action.DOWN));
    session.advanceTo(500);
    session.handle(new Input.FocusLost());
    session.advanceTo(9000);
    assertThat(frontend.scene.keysDown()).isEmpty();
    quit();
    assertThat(paused()).endsWith("wait 500\nrelease 8\n");
  }

  @Test
  void capturesNeverReplaceEachOtherAndEachIsReportedAndCopied() throws Exception {
    switchOn(BuiltInApps.SNAKE);
    session.advanceTo(1000);
    Stream.of(Command.CLIP, Command.CLIP, Command.GAME_GIF, Command.PICTURE, Command.RECORD)
        .forEach(this::run);
    session.advanceTo(2000);
    assertThat(frontend.recording).isTrue();
    quit();
    assertThat(frontend.copied).doesNotHaveDuplicates().hasSize(5).allMatch(Files::isRegularFile);
    assertThat(frontend.copied.get(0).getFileName().toString())
        .matches("snake-\\d{4}-\\d\\d-\\d\\d-\\d{6}(-2)?\\.gif");
    assertThat(frontend.statuses.stream().filter(status -> status.file() != null).map(Status::text))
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
    run(Command.RECORD);
    session.advanceTo(700);
    quit();
    assertThat(frontend.recording).isFalse();
    assertThat(frontend.statuses)
        .anyMatch(status -> status.isProblem() && status.text().startsWith("Can't write"));
    assertThat(paused()).endsWith("wait 700\n");
  }

  @Test
  void capturesOfThePhoneUseTheStandInsForABadSkinAndCover() throws Exception {
    Files.writeString(folder.resolve("settings.txt"), "capture=phone\nskin=clasic\ncover=chery");
    switchOn(null);
    run(Command.PICTURE);
    quit();
    assertThat(frontend.copied).hasSize(1);
  }

  @Test
  void aRecordingThatCannotStartLeavesNoFile() throws Exception {
    launch.overrides.putAll(Map.of("capture", "phone", "capture-scale", "32"));
    switchOn(null);
    run(Command.RECORD);
    Await.until(
        "the message",
        () -> {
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
    run(Command.GAME_GIF);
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
        .filteredOn(Status::isProblem)
        .singleElement()
        .asString()
        .contains("snake.level is ignored");
    assertThat(paused()).contains("set level 5", "set maze 2");
  }

  @Test
  void theCommandLineOverridesSettingsWithoutStoringThem() throws Exception {
    launch.overrides.put("sound", "off");
    switchOn(null);
    assertThat(frontend.settings.get(Setting.SOUND)).isFalse();
    run(Command.MUTE);
    quit();
    assertThat(frontend.settings.get(Setting.SOUND)).isTrue();
    assertThat(Files.readString(folder.resolve("settings.txt")))
        .contains("sound = on")
        .doesNotContain("look");
  }

  @ParameterizedTest
  @CsvSource({"on, 1", "off, 0"})
  void vibrationIsASetting(String setting, int count) throws Exception {
    launch.overrides.putAll(Map.of("vibration", setting, "snake.maze", "1"));
    switchOn(BuiltInApps.SNAKE);
    session.advanceTo(2000);
    quit();
    assertThat(frontend.vibrations).hasSize(count);
  }

  @Test
  void aDroppedReplayPlaysAndIsNotTheGameThatIsSaved() throws Exception {
    launch.saveReplay = folder.resolve("last.replay");
    switchOn(BuiltInApps.SNAKE);
    session.advanceTo(100);
    session.handle(DroppedFile.read(Games.workloadFile("maze")));
    session.advanceTo(5100);
    assertThat(frontend.scene.frame())
        .isEqualTo(Playback.of(Games.workload("maze").upTo(5000), Output.NONE).game().frame());
    quit();
    assertThat(Files.readString(launch.saveReplay)).isEqualTo(paused()).endsWith("wait 100\n");
  }

  @Test
  void aDroppedRingtoneIsKeptAndSavedAsTextAndSound() throws Exception {
    String rtttl = "Été/2: A:d=4,o=5,b=120:a";
    switchOn(null);
    session.handle(
        DroppedFile.read(
            Files.writeString(folder.resolve("a.txt"), rtttl, StandardCharsets.UTF_16)));
    for (Key key : List.of(Key.NAVI, Key.NAVI, Key.FOUR, Key.FIVE)) {
      session.handle(new Input.Press(key, Action.of(key)));
      session.handle(new Input.Release(key));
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
    session.handle(
        DroppedFile.read(Files.copy(Games.workloadFile("maze"), folder.resolve("maze.txt"))));
    session.handle(new Input.Paste("Dear diary"));
    quit();
    assertThat(frontend.statuses)
        .filteredOn(Status::isProblem)
        .singleElement()
        .asString()
        .contains("Can't take the text as a ringtone", "Dear");
  }
}
