package brickphone.host;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.api.Tune;
import brickphone.apps.BuiltInApps;
import brickphone.capture.FakeScenes;
import brickphone.capture.ReplayFile;
import brickphone.clip.SceneSequence;
import brickphone.controls.Action;
import brickphone.controls.Command;
import brickphone.controls.CommandLabels;
import brickphone.core.Game;
import brickphone.core.Output;
import brickphone.core.Program;
import brickphone.core.Scene;
import brickphone.io.Workers;
import brickphone.render.lcd.LcdStyle;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import brickphone.session.ClipSource;
import brickphone.session.Hints;
import brickphone.session.Input;
import brickphone.session.Session;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import brickphone.shell.ui.Status;
import brickphone.store.FileStorage;
import brickphone.store.UserDirectories;
import brickphone.testing.Audio;
import brickphone.testing.Await;
import brickphone.testing.Games;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The session with the real storage and captures, a fake front end, and a clock set by hand. */
class LiveSessionTest {

  private static final class FakeFrontend implements DesktopFrontend {

    @Override
    public boolean isMac() {
      return false;
    }

    final List<Status> statuses = new CopyOnWriteArrayList<>();
    final List<Path> copied = new CopyOnWriteArrayList<>();
    final List<Duration> vibrations = new ArrayList<>();
    Settings settings;
    Scene scene;
    volatile boolean recording;
    volatile boolean clipboardWorks = true;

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
    public void share(List<ClipSource> sources) {}

    @Override
    public Set<Command> lacking() {
      return Set.of();
    }

    @Override
    public void label(CommandLabels labels) {
      recording = labels.state().recording();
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
    public void copy(Path file, Consumer<Boolean> then) {
      copied.add(file);
      then.accept(clipboardWorks);
    }

    @Override
    public void copyText(String text) {}
  }

  @TempDir Path folder;
  private final FakeFrontend frontend = new FakeFrontend();
  private final Map<String, String> overrides = new HashMap<>(Map.of("look", "flat"));
  private Path record;
  private Path saveReplay;
  private CaptureService captures;
  private Session session;
  private FileStorage storage;

  private void switchOn(Program play) {
    var opening = new LaunchOptions.Opening(BuiltInApps.builtIn(), new Input.SwitchOn());
    var launch =
        new LaunchOptions(
            UserDirectories.at(folder), "", opening, Map.of(), overrides, 0, record, saveReplay);
    storage = new FileStorage(launch.home(), text -> frontend.report(Status.problem(text)));
    captures = new CaptureService(launch, frontend);
    session =
        new Session(
            storage,
            new Settings(storage.settings()).with(overrides),
            BuiltInApps.builtIn(),
            new SystemEnvironment(launch.home()),
            captures,
            frontend);
    session.handle(play == null ? new Input.SwitchOn() : new Input.Play(play, OptionalLong.of(1)));
    session.handle(new Input.UseDevice(Hints.Device.KEYBOARD));
    storage.check(BuiltInApps.builtIn());
  }

  private void run(Command command) {
    session.handle(new Input.Run(command));
  }

  private void quit() {
    session.close();
    storage.flush();
    captures.finish();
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
    // The seed is random, so this stops before the first step, which might meet the food.
    session.advanceTo(200);
    assertThat(frontend.scene.keysDown()).containsExactlyInAnyOrder(Key.NAVI, Key.TWO);
    quit();
    assertThat(paused()).endsWith("press 2\nwait 200\nrelease 2\n");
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
    assertThat(frontend.copied)
        .allMatch(
            file -> file.toString().matches(".*snake-\\d{4}-\\d\\d-\\d\\d-\\d{6}(-\\d)?\\...."));
    assertThat(frontend.statuses.stream().filter(status -> status.file() != null).map(Status::text))
        .hasSize(5)
        .anyMatch(
            text ->
                text.matches(
                    "Saved snake-.*gif \\(1\\.0 s, .*B\\)\nIt is on the clipboard +· +E edits it"));
    assertThat(frontend.copied).filteredOn(file -> bytesOf(file).contains("BRICKPHN")).hasSize(3);
  }

  @Test
  void aRecordingWithNowhereToGoGoesOnAndIsSavedWhenItIsStopped() throws Exception {
    Path obstacle = Files.writeString(folder.resolve("captures"), "in the way");
    switchOn(BuiltInApps.SNAKE);
    run(Command.RECORD);
    Await.until("the message", () -> frontend.statuses.stream().anyMatch(Status::isProblem));
    assertThat(lastStatus().text()).contains("goes on in memory", "can't write");
    session.advanceTo(700);
    Files.delete(obstacle);
    quit();
    assertThat(lastStatus().text()).contains("Saved snake", "(0.7 s, ");
  }

  @Test
  void aCaptureThatTheDiskRefusesIsSavedOnceItCanBe() throws Exception {
    Path obstacle = Files.writeString(folder.resolve("captures"), "in the way");
    switchOn(BuiltInApps.SNAKE);
    session.advanceTo(700);
    run(Command.CLIP);
    Await.until("the message", () -> lastStatus().text().startsWith("Not saved yet, but kept"));
    session.advanceTo(1400);
    Files.delete(obstacle);
    Await.until("the file", () -> lastStatus().text().startsWith("Saved snake"));
    quit();
    assertThat(frontend.copied).hasSize(1);
    assertThat(ReplayFile.read(frontend.copied.get(0), BuiltInApps.builtIn()).replay().millis())
        .isEqualTo(700);
  }

  @Test
  void aFileThatIsStillRefusedAtQuitGoesToTheTemporaryFolder() throws Exception {
    saveReplay = folder.resolve("gone/last.replay");
    switchOn(BuiltInApps.SNAKE);
    session.advanceTo(700);
    quit();
    Path rescued = Path.of(lastStatus().text().replaceFirst(".*so it is at ", ""));
    assertThat(rescued).content().endsWith("wait 700\n");
    Files.delete(rescued);
    Files.delete(rescued.getParent());
  }

  @Test
  void aHomeThatCannotBeWrittenIsToldOfAndTheGameGoesOn() throws Exception {
    // Permissions would not stop an administrator, but a file in the way does.
    folder = Files.createFile(folder.resolve("file")).resolve("home");
    switchOn(BuiltInApps.SNAKE);
    session.advanceTo(2500);
    Await.until("the message", () -> frontend.statuses.stream().anyMatch(Status::isProblem));
    Scene before = frontend.scene;
    session.advanceTo(3000);
    assertThat(frontend.scene.frame()).isNotEqualTo(before.frame());
    quit();
  }

  @Test
  void theClipboardIsNotClaimedUnlessItTookTheFile() {
    frontend.clipboardWorks = false;
    switchOn(null);
    run(Command.PICTURE);
    quit();
    assertThat(lastStatus().text()).matches("Saved .*\nE edits it");
  }

  @Test
  void capturesAndTheSavedReplayNameNoFolderOrPerson() throws Exception {
    saveReplay = folder.resolve("last.replay");
    switchOn(BuiltInApps.SNAKE);
    session.advanceTo(700);
    run(Command.CLIP);
    run(Command.PICTURE);
    quit();
    Replay carried = ReplayFile.read(frontend.copied.get(0), BuiltInApps.builtIn()).replay();
    assertThat(saveReplay).hasContent(carried.toText());
    assertThat(carried.toText().lines())
        .allMatch(line -> line.matches("(brickphone|app|revision|seed|set|wait) [a-z0-9 ]+"));
    assertThat(bytesOf(frontend.copied.get(0))).doesNotContain(folder.getFileName().toString());
    assertThat(bytesOf(frontend.copied.get(1))).doesNotContainPattern("[ti][ET]Xt|zTXt|tIME|eXIf");
  }

  private static String bytesOf(Path file) {
    return Assertions.contentOf(file.toFile(), StandardCharsets.ISO_8859_1);
  }

  @Test
  void aGifThatThereIsNoTimeForLeavesItsReplay() throws Exception {
    switchOn(BuiltInApps.SNAKE);
    session.advanceTo(700);
    captures.giveUpSoon();
    run(Command.CLIP);
    quit();
    assertThat(Path.of(lastStatus().file())).content().endsWith("wait 700\n");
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
    overrides.putAll(Map.of("capture", "phone", "capture-scale", "32"));
    switchOn(null);
    run(Command.RECORD);
    Await.until(
        "the message",
        () ->
            frontend.statuses.stream()
                .anyMatch(status -> status.text().matches(".*memory.*scale\\.")));
    quit();
    assertThat(folder.resolve("captures")).doesNotExist();
  }

  @Test
  void aKeysCaptureIsFramedAsTheSettingsSayAndSoIsThatOfRecord() throws Exception {
    overrides.putAll(Map.of("capture-shape", "1:1", "capture-palette", "mint"));
    record = folder.resolve("script.gif");
    switchOn(BuiltInApps.SNAKE);
    run(Command.RECORD);
    session.advanceTo(500);
    run(Command.CLIP);
    quit();
    BufferedImage key = ImageIO.read(folder.resolve("captures").toFile().listFiles()[0]);
    assertThat(List.of(key.getWidth(), key.getHeight())).containsExactly(352, 352);
    assertThat(key.getRGB(0, 0) & 0xFFFFFF).isEqualTo(LcdStyle.Palette.MINT.lit);
    BufferedImage script = ImageIO.read(folder.resolve("script.gif").toFile());
    assertThat(List.of(script.getWidth(), script.getHeight())).containsExactly(352, 352);
  }

  @Test
  void aCaptureCanBeOfTheWholePhoneOnNothing() throws Exception {
    overrides.putAll(Map.of("capture-scale", "1", "capture", "phone"));
    switchOn(null);
    run(Command.RECORD);
    quit();
    BufferedImage gif = ImageIO.read(frontend.copied.get(0).toFile());
    assertThat(gif.getHeight()).isGreaterThan(gif.getWidth());
    assertThat(gif.getRGB(gif.getWidth() / 2, 1) >>> 24).isZero();
    assertThat(gif.getRGB(gif.getWidth() / 2, gif.getHeight() / 2) >>> 24).isEqualTo(255);
  }

  @Test
  void runningOutOfMemoryIsToldInPlainWordsAndTheNextCaptureWorks() {
    switchOn(null);
    saveGif(
        viewer -> {
          throw new OutOfMemoryError("Java heap space");
        });
    Await.until("the message", () -> lastStatus().isProblem());
    assertThat(lastStatus().text()).startsWith("There is too little memory");
    run(Command.PICTURE);
    quit();
    assertThat(frontend.copied).hasSize(1);
  }

  @Test
  void whenTheProgramIsEndedAReplayDoesNotWaitForALongGifWhichIsRemoved() {
    saveReplay = folder.resolve("last.replay");
    switchOn(BuiltInApps.SNAKE);
    AtomicBoolean measured = new AtomicBoolean();
    saveGif(
        viewer -> {
          if (!measured.getAndSet(true)) {
            return 0;
          }
          while (true) {
            viewer.scene(0, FakeScenes.numbered(1));
            LockSupport.parkNanos(Game.MILLI);
          }
        });
    CompletableFuture<Void> quitting =
        CompletableFuture.runAsync(this::quit, job -> Workers.start("quit", job));
    Await.until("the replay", () -> Files.exists(saveReplay));
    assertThat(quitting).isNotDone();
    captures.giveUpSoon();
    quitting.join();
    assertThat(lastStatus().text()).contains("GIF of snake was not finished");
    assertThat(folder.resolve("captures")).doesNotExist();
  }

  private void saveGif(SceneSequence scenes) {
    captures.save(new ClipSource("snake", "", new ClipSource.OfScenes(scenes)), frontend.settings);
  }

  private Status lastStatus() {
    return frontend.statuses.get(frontend.statuses.size() - 1);
  }

  @Test
  void aGamePausedInAnEarlierLaunchCanBeSavedAsAGif() throws Exception {
    Files.createDirectory(folder.resolve("paused"));
    Files.writeString(folder.resolve("paused/snake.replay"), "app snake\nwait 900");
    switchOn(null);
    run(Command.GAME_GIF);
    quit();
    assertThat(ReplayFile.read(frontend.copied.get(0), BuiltInApps.builtIn()).replay().millis())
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
    overrides.put("sound", "off");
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
    overrides.putAll(Map.of("vibration", setting, "snake.maze", "1"));
    switchOn(BuiltInApps.SNAKE);
    session.advanceTo(2000);
    quit();
    assertThat(frontend.vibrations).hasSize(count);
  }

  @Test
  void aDroppedReplayPlaysAndIsNotTheGameThatIsSaved() throws Exception {
    saveReplay = folder.resolve("last.replay");
    switchOn(BuiltInApps.SNAKE);
    session.advanceTo(100);
    session.handle(DroppedFile.read(Games.workloadFile("maze")));
    session.advanceTo(5100);
    assertThat(frontend.scene.frame())
        .isEqualTo(Playback.of(Games.workload("maze").upTo(5000), Output.NONE).game().frame());
    quit();
    assertThat(Files.readString(saveReplay))
        .isEqualTo(paused().replaceAll("# paused .*\n", ""))
        .endsWith("wait 100\n");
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
      assertThat(files.get(0).getFileName().toString()).matches("tune-(été|ete)-2-a-.*\\.txt");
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
