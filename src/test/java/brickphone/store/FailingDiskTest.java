package brickphone.store;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.About;
import brickphone.api.App;
import brickphone.api.Key;
import brickphone.api.Phone;
import brickphone.api.Screen;
import brickphone.core.Program;
import brickphone.ringtone.Ringtone;
import brickphone.ringtone.Ringtones;
import brickphone.session.FakePhone;
import brickphone.session.Input;
import brickphone.shell.storage.PausedGame;
import brickphone.shell.storage.Slot;
import brickphone.shell.storage.Storage;
import brickphone.shell.storage.TextList;
import brickphone.shell.storage.TopScore;
import brickphone.testing.Games;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whichever file operation of a visit goes wrong, nothing is lost. */
class FailingDiskTest {
  enum Fault {
    /** That operation alone fails. */
    ONCE,
    /** From then on nothing works, as if the program had been killed. */
    STOP,
    /** From then on nothing can be written to a file, but files can be moved and deleted. */
    FULL,
    /** From then on that one file can't be replaced, but the others can. */
    HELD;

    /** Leaves out the operations at which the outcome would be that of the next one. */
    boolean startsAt(String operation) {
      return switch (this) {
        case ONCE -> true;
        case STOP -> !operation.matches("look|read|list|lock or force");
        case FULL -> operation.equals("write");
        case HELD -> operation.equals("move");
      };
    }
  }

  /** Each key scores, and counts towards a total that is remembered. */
  private static final class Tally implements App {
    private Phone phone;
    private int keys;

    @Override
    public About about() {
      return About.named("Tally");
    }

    @Override
    public void start(Phone phone) {
      this.phone = phone;
    }

    @Override
    public void keyDown(Key key) {
      phone.score(++keys);
      phone.remember("total", phone.recall("total") + "I");
      if (key == Key.ZERO) {
        phone.finish();
      }
    }

    @Override
    public void draw(Screen screen) {}
  }

  private static final Program TALLY = Games.program(Tally::new);
  private static final Ringtone TUNE = Ringtones.read("Old:d=4,o=5,b=90:c,d").tunes().get(0);
  private static final Ringtone DRAFT = Ringtones.read("Draft:d=4,o=5,b=90:e").tunes().get(0);

  @TempDir Path temp;

  /** Writes only at a flush, so that the operations come in the same order in every run. */
  private static FileStorage open(Path home) {
    return new FileStorage(UserDirectories.at(home), Duration.ofDays(1), problem -> {});
  }

  private static FakePhone newGame(Storage storage) {
    return new FakePhone(storage, List.of(TALLY))
        .games(games -> games.start(TALLY, OptionalLong.of(1)));
  }

  /** Has a top score of 2, a paused game of 5, a total of 7, and damage in two files. */
  private Path usedHome() throws IOException {
    Path home = temp.resolve("used");
    FileStorage storage = open(home);
    newGame(storage).keys("1 0");
    newGame(storage).keys("1 1 1 1 1 c");
    storage.tuneStorage().add(TUNE);
    storage.tuneStorage().keepDraft(DRAFT);
    storage.addText(TextList.OUTBOX, "Hello");
    storage.addText(TextList.WORDS, "hullo");
    storage.set("idle-text", "Mine");
    storage.set("message-draft", "Unsent");
    storage.flush();
    Files.writeString(home.resolve("scores.txt"), "snake = 40\n?\n", StandardOpenOption.APPEND);
    Files.writeString(home.resolve("settings.txt"), "?\n", StandardOpenOption.APPEND);
    return home;
  }

  /** Changes everything that is stored, in an order and in batches that the seed chooses. */
  private static void visit(FileStorage storage, long seed) {
    List<Consumer<FileStorage>> acts = new ArrayList<>();
    acts.add(
        store -> {
          FakePhone phone = newGame(store);
          // The game that was given up is either deleted first, or replaced at once.
          if (seed % 2 == 1) {
            store.flush();
          }
          phone.keys("1 1 1 c");
        });
    acts.add(store -> store.addText(TextList.WORDS, "brick"));
    acts.add(store -> store.set("idle-text", "Ours"));
    acts.add(
        store -> {
          store.addText(TextList.OUTBOX, "Unsent");
          store.set("message-draft", "");
        });
    acts.add(
        store -> {
          store.tuneStorage().draft().ifPresent(store.tuneStorage()::add);
          store.tuneStorage().keepDraft(DRAFT.withNotes(List.of()));
        });
    Random random = new Random(seed);
    Collections.shuffle(acts, random);
    for (Consumer<FileStorage> act : acts) {
      act.accept(storage);
      if (random.nextInt(3) == 0) {
        storage.flush();
      }
    }
    storage.flush();
  }

  @Execution(ExecutionMode.CONCURRENT)
  @ParameterizedTest
  @CsvSource({"ONCE, 1", "STOP, 2", "FULL, 3", "HELD, 4", "HELD, 5"})
  void nothingIsLostAndARetryCompletesTheWork(Fault fault, long seed) throws IOException {
    Path used = usedHome();
    List<String> operations = new CopyOnWriteArrayList<>();
    Path sound = copy(used, "sound");
    visit(open(WatchedFileSystem.of(sound, (what, file) -> operations.add(what))), seed);
    assertComplete(sound);
    assertThat(operations).contains("read", "write", "copy", "move");

    for (int at = 0; at < operations.size(); at++) {
      if (!fault.startsAt(operations.get(at))) {
        continue;
      }
      Path home = copy(used, "home" + at);
      Saboteur saboteur = new Saboteur(fault, at);
      FileStorage storage = open(WatchedFileSystem.of(home, saboteur));
      visit(storage, seed);
      try {
        if (fault != Fault.ONCE || !saboteur.struckAfterTheLaunch) {
          assertNothingLost(copy(home, "next" + at));
        }
        if (saboteur.struckAfterTheLaunch) {
          saboteur.mended = true;
          assertThat(storage.flush()).isTrue();
          assertComplete(home);
        }
      } catch (AssertionError lost) {
        throw new AssertionError(fault + " at operation " + at + ", " + saboteur.victim, lost);
      }
    }
  }

  private static final class Saboteur implements WatchedFileSystem.Watcher {
    private final Thread phone = Thread.currentThread();
    private final Fault fault;
    private int left;
    String victim = "";
    boolean mended;

    /** If the launch could not read a file, the visit went another way. */
    boolean struckAfterTheLaunch;

    Saboteur(Fault fault, int at) {
      this.fault = fault;
      this.left = at;
    }

    @Override
    public void before(String operation, Path file) throws IOException {
      boolean lasts =
          switch (fault) {
            case ONCE -> false;
            case STOP -> true;
            case FULL -> operation.matches("write|copy");
            case HELD -> victim.equals(operation + " " + file);
          };
      if (left == 0) {
        victim = operation + " " + file;
        struckAfterTheLaunch = !Thread.currentThread().equals(phone);
      }
      if (left-- == 0 || (left < 0 && lasts && !mended)) {
        throw new IOException("no space left on device");
      }
    }
  }

  /** Each thing is as it was before the visit, or as the visit left it. */
  private static void assertNothingLost(Path home) {
    FileStorage next = open(WatchedFileSystem.of(home, (what, file) -> {}));
    assertThat(next.settings().get("idle-text")).isIn("Mine", "Ours");
    assertThat(next.texts(TextList.WORDS)).startsWith("hullo");
    assertThat(next.texts(TextList.OUTBOX)).startsWith("Hello");
    assertThat(next.texts(TextList.OUTBOX) + next.settings().get("message-draft"))
        .contains("Unsent");
    List<Ringtone> tunes = new ArrayList<>(next.tuneStorage().tunes());
    next.tuneStorage().draft().ifPresent(tunes::add);
    assertThat(tunes).contains(TUNE, DRAFT);
    assertThat(next.topScores("snake")).extracting(TopScore::score).containsExactly(40);

    int paused = next.paused(Slot.own(TALLY)).map(PausedGame::score).orElse(0);
    assertThat(paused).isIn(0, 5, 3);
    newGame(next);
    assertThat(next.memory("tally").get("total")).hasSize(paused == 3 ? 10 : 7);
    assertThat(next.topScores("tally")).extracting(TopScore::score).containsExactly(5);
    TopScore top = next.topScores("tally").get(0);
    assertThat(next.flush()).isTrue();
    assertThat(next.recordGame(TALLY, top)).isPresent();
  }

  private static void assertComplete(Path home) {
    FileStorage next = open(home);
    assertThat(next.settings())
        .containsEntry("idle-text", "Ours")
        .containsEntry("message-draft", "");
    assertThat(next.texts(TextList.WORDS)).containsExactly("hullo", "brick");
    assertThat(next.texts(TextList.OUTBOX)).containsExactly("Hello", "Unsent");
    assertThat(next.tuneStorage().tunes()).containsExactly(TUNE, DRAFT);
    assertThat(next.tuneStorage().draft()).isEmpty();
    assertThat(next.topScores("tally")).extracting(TopScore::score).containsExactly(5);
    assertThat(next.recordGame(TALLY, next.topScores("tally").get(0))).isPresent();
    assertThat(next.memory("tally")).isEqualTo(Map.of("total", "I".repeat(7)));
    assertThat(next.paused(Slot.own(TALLY)).map(PausedGame::score)).isEqualTo(Optional.of(3));
    assertThat(home.resolve("scores.txt.damaged")).content().endsWith("?\n");
    assertThat(home.resolve("scores.txt")).content().doesNotContain("?");
  }

  @Test
  void afterTheLaunchNoGameWaitsForTheDisk() throws Exception {
    List<Thread> threads = new CopyOnWriteArrayList<>();
    FileStorage storage =
        open(WatchedFileSystem.of(usedHome(), (what, file) -> threads.add(Thread.currentThread())));
    storage.tidy();
    threads.clear();
    storage.check(List.of(TALLY));
    assertThat(storage.recordGame(TALLY, storage.topScores("tally").get(0))).isPresent();
    assertThat(storage.hasPaused("snake")).isFalse();
    assertThat(storage.memory("snake")).isEmpty();
    newGame(storage).keys("1 1 1 c");
    storage.set("volume", "1");
    storage.flush();
    assertThat(threads).isNotEmpty().doesNotContain(Thread.currentThread());
  }

  @Test
  void pastingTwoHundredTunesIsOneWrite() {
    AtomicInteger writes = new AtomicInteger();
    FileStorage storage =
        open(
            WatchedFileSystem.of(
                temp, (what, file) -> writes.addAndGet(what.equals("move") ? 1 : 0)));
    String tunes =
        IntStream.range(0, 200)
            .mapToObj(number -> "Tune " + number + ":d=4,o=5,b=90:c,d\n")
            .collect(Collectors.joining());
    new FakePhone(storage, List.of(TALLY)).send(new Input.Paste(tunes));
    storage.flush();
    assertThat(open(temp).tuneStorage().tunes()).hasSize(200);
    assertThat(writes).hasValue(1);
  }

  private Path copy(Path home, String name) throws IOException {
    Path copy = temp.resolve(name);
    try (Stream<Path> files = Files.walk(home)) {
      for (Path file : files.toList()) {
        Files.copy(file, copy.resolve(home.relativize(file)));
      }
    }
    return copy;
  }
}
