package brickphone.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.apps.BuiltInApps;
import brickphone.io.AtomicFile;
import brickphone.replay.Replay;
import brickphone.shell.storage.PausedGame;
import brickphone.shell.storage.Purpose;
import brickphone.shell.storage.Slot;
import brickphone.shell.storage.Storage;
import brickphone.shell.storage.TopScore;
import brickphone.testing.Await;
import brickphone.testing.Games;
import brickphone.testing.StorageContract;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileStorageTest extends StorageContract {
  private static final LocalDate DAY = LocalDate.of(2026, 12, 25);

  @TempDir Path temp;
  private Path folder;
  private FileStorage running;
  private final List<String> told = new CopyOnWriteArrayList<>();

  @BeforeEach
  void chooseAFolderThatDoesNotExistYet() {
    folder = temp.resolve("my home #1 100%");
  }

  private FileStorage open() {
    return new FileStorage(UserDirectories.at(folder), told::add);
  }

  @Override
  protected Storage launch() {
    quit();
    running = open();
    return running;
  }

  @AfterEach
  void quit() {
    if (running != null) {
      assertThat(running.flush()).isTrue();
      assertThat(told).isEmpty();
    }
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private static Replay game(int level, int score) {
    return Games.replay("app snake; set level " + level + "; wait 100; expect score " + score);
  }

  private static boolean offer(FileStorage store, int level, int score) {
    Replay game = game(level, score);
    return store.offer(TopScore.of(game.setup(), score, DAY), game);
  }

  private List<Integer> scores() {
    return open().topScores("snake").stream().map(TopScore::score).toList();
  }

  @Test
  void anEditedFileKeepsItsCommentsAndUnknownSettings() throws IOException {
    Path file =
        write(
            "settings.txt",
            "\uFEFF# mine\r\nVolume=5 # loud\r\nhologram: on\r\n\r\nskin = \"C:\\my\\a.svg\"");
    FileStorage store = open();
    assertThat(store.settings())
        .isEqualTo(Map.of("volume", "5", "hologram", "on", "skin", "C:\\my\\a.svg"));
    store.set("volume", "1");
    store.flush();
    assertThat(Files.readString(file))
        .contains("format = 1\n")
        .endsWith("# mine\nvolume = 1 # loud\nhologram: on\n\nskin = \"C:\\my\\a.svg\"\n");
    assertThat(told).isEmpty();
  }

  @Test
  void aValueThatMakesNoSenseIsNamedAndKept() throws IOException {
    Path file = write("settings.txt", "lights = tmed\n");
    FileStorage store = open();
    store.check(BuiltInApps.builtIn());
    store.flush();
    assertThat(told).singleElement().asString().contains("Did you mean \"timed\"?");
    assertThat(file).hasContent("lights = tmed");
  }

  @Test
  void damagedFilesAreSetAsideAndNeverOverwritten() throws IOException {
    for (String aside : List.of("settings.txt.damaged", "settings.txt.damaged-2")) {
      write("settings.txt", "\0".repeat(200));
      FileStorage store = open();
      store.set("volume", "2");
      store.flush();
      assertThat(folder.resolve(aside)).hasBinaryContent(new byte[200]);
      assertThat(told.remove(0)).contains("settings.txt", aside);
    }
    assertThat(open().settings()).isEqualTo(Map.of("volume", "2"));
  }

  @Test
  void theSoundLinesOfADamagedFileSurvive() throws IOException {
    write("scores.txt", "snake level:1 maze:0 = 7 2026-01-01\nsnake level:2 maze:0 =");
    FileStorage store = open();
    offer(store, 3, 30);
    store.flush();
    assertThat(scores()).containsExactly(7, 30);
    assertThat(told).singleElement().asString().contains("line 2", "scores.txt.damaged");
  }

  @Test
  void aDamagedPausedGameIsSetAside() throws IOException {
    write("paused/snake.replay", "app snake\nwai");
    FileStorage store = open();
    assertThat(store.paused(Slot.own(BuiltInApps.SNAKE))).isEmpty();
    store.keepPaused(PausedGame.of(game(1, 1)));
    store.flush();
    assertThat(folder.resolve("paused/snake.replay.damaged")).hasContent("app snake\nwai");
    assertThat(open().paused(Slot.own(BuiltInApps.SNAKE))).isPresent();
  }

  @Test
  void newerFormatsAreLeftAlone() throws IOException {
    List<Path> files =
        List.of(write("settings.txt", "format = 2\n<x>"), write("scores.txt", "format = 2\n<x>"));
    Path paused = write("paused/snake.replay", "brickphone 2\n<x>");
    FileStorage store = open();
    store.set("volume", "1");
    offer(store, 1, 1);
    store.keepPaused(PausedGame.of(game(1, 1)));
    store.flush();
    store.dropPaused("snake");
    store.flush();
    files.forEach(file -> assertThat(file).hasContent("format = 2\n<x>"));
    assertThat(paused).hasContent("brickphone 2\n<x>");
    assertThat(told).hasSize(3).allMatch(message -> message.contains("newer Brickphone"));
  }

  @Test
  void twoWindowsLoseNoScoreOrSetting() {
    FileStorage one = open();
    FileStorage two = open();
    offer(one, 1, 50);
    offer(two, 1, 40);
    offer(two, 2, 8);
    one.set("volume", "1");
    two.set("sound", "off");
    one.flush();
    two.flush();
    assertThat(scores()).containsExactly(50, 8);
    assertThat(open().settings()).containsOnlyKeys("volume", "sound");
  }

  @Test
  void aPausedGameThatAnotherWindowReplacesKeepsItsScore() {
    FileStorage one = open();
    FileStorage two = open();
    one.keepPaused(PausedGame.of(game(1, 77)));
    one.flush();
    two.dropPaused("snake");
    two.keepPaused(PausedGame.of(game(2, 2)));
    two.keepPaused(PausedGame.of(game(2, 4)));
    two.flush();
    assertThat(scores()).containsExactly(77);
  }

  @Test
  void withNowhereToSaveAllHoldsUntilTheEndAndTheUserIsToldOnce() throws IOException {
    Files.writeString(folder, "a file, which not even root can save in");
    FileStorage store = open();
    store.check(BuiltInApps.builtIn());
    store.set("volume", "1");
    store.keepPaused(PausedGame.of(game(1, 1)));
    assertThat(List.of(offer(store, 1, 5), offer(store, 1, 4))).containsExactly(true, false);
    store.flush();
    assertThat(store.settings()).containsEntry("volume", "1");
    assertThat(store.paused(Slot.own(BuiltInApps.SNAKE))).isPresent();
    assertThat(store.recordGame(BuiltInApps.SNAKE, store.topScores("snake").get(0))).isPresent();
    assertThat(told).singleElement().asString().startsWith("can't save in");
  }

  @Test
  void aWriteThatBreaksOffLeavesTheOldFile() throws IOException {
    Path file = write("scores.txt", "old");
    AtomicFile.Contents flatBattery =
        draft -> {
          Files.writeString(draft, "ne");
          throw new IOException("flat battery");
        };
    assertThatThrownBy(() -> AtomicFile.write(file, flatBattery)).hasMessage("flat battery");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("scores.txt");
  }

  @Test
  void eachSystemHasItsDefaultFolders() throws IOException {
    String user = folder.toString();
    assertThat(UserDirectories.systemDefault("Mac OS X", user, Map.of()).data())
        .isEqualTo(folder.resolve("Library/Application Support/Brickphone"));
    assertThat(
            UserDirectories.systemDefault("Windows 11", user, Map.of("APPDATA", temp.toString()))
                .data())
        .isEqualTo(temp.resolve("Brickphone"));
    write(".config/user-dirs.dirs", "XDG_PICTURES_DIR=\"$HOME/Bilder\"\n");
    assertThat(
            UserDirectories.systemDefault(
                "Linux", user, Map.of("XDG_DATA_HOME", temp.toString(), "XDG_CACHE_HOME", "")))
        .isEqualTo(
            new UserDirectories(
                folder.resolve(".config/brickphone"),
                temp.resolve("brickphone"),
                folder.resolve(".cache/brickphone"),
                folder.resolve("Bilder/Brickphone")));
  }

  @Test
  void aPausedGameThatAnotherWindowReplacesKeepsItsMemory() {
    FileStorage one = open();
    FileStorage two = open();
    PausedGame.Snapshot snapshot = new PausedGame.Snapshot(Map.of("stage", "2"), 0, 0);
    one.keepPaused(new PausedGame(game(1, 0), "", 0, snapshot, new Purpose.Own()));
    one.flush();
    two.keepPaused(PausedGame.of(game(2, 2)));
    two.flush();
    assertThat(open().memory("snake")).isEqualTo(Map.of("stage", "2"));
  }

  @Test
  void aFailedWriteIsTriedAgainWithoutAnotherChange() throws IOException {
    Path obstacle = write("paused", "in the way");
    FileStorage store =
        new FileStorage(UserDirectories.at(folder), Duration.ofMillis(1), told::add);
    store.keepPaused(PausedGame.of(game(1, 1)));
    Await.until("the error", () -> !told.isEmpty());
    Files.delete(obstacle);
    Await.until("the game", () -> Files.exists(folder.resolve("paused/snake.replay")));
    assertThat(store.flush()).isTrue();
    assertThat(told).singleElement().asString().contains("keeps trying");
  }

  @Test
  void aQuitWithDamagedScoresAndAWriteWaitingSavesTheGame() throws IOException {
    write("scores.txt", "snake level:1 maze:0 = 7 2026-01-01\n???");
    write("paused/snake.replay", game(2, 9).toText());
    FileStorage store = open();
    store.keepPaused(PausedGame.of(game(3, 1)));
    assertThat(store.flush()).isTrue();
    assertThat(open().paused(Slot.own(BuiltInApps.SNAKE)).orElseThrow().table())
        .startsWith("level:3");
    assertThat(scores()).containsExactly(7, 9);
  }

  @Test
  void aNameThatWindowsKeepsIsAvoidedUnlessItsFileExists() throws IOException {
    Path released = write("memory/aux.txt", "memory.a = 1\n");
    FileStorage store = open();
    store.keepMemory("aux", Map.of("a", "2"));
    store.keepMemory("nul", Map.of("a", "3"));
    store.flush();
    assertThat(released.getParent().toFile().list())
        .containsExactlyInAnyOrder("aux.txt", "%006eul.txt");
  }

  @Test
  void aLaterLaunchRemovesStaleTemporaryFiles() throws IOException {
    List<Path> stale = new ArrayList<>();
    for (String place : List.of("", "paused/", "records/", "captures/", "cache/skin-images/")) {
      stale.add(write(place + ".brickphone-999999999-ab-1.part", ""));
    }
    open().tidy();
    assertThat(stale).noneMatch(Files::exists);
  }
}
