package brickphone.testing;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.About;
import brickphone.api.App;
import brickphone.api.Option;
import brickphone.api.Screen;
import brickphone.core.Program;
import brickphone.core.Setup;
import brickphone.replay.Replay;
import brickphone.replay.Step;
import brickphone.ringtone.Ringtone;
import brickphone.ringtone.Ringtones;
import brickphone.shell.settings.Settings;
import brickphone.shell.storage.Draft;
import brickphone.shell.storage.PausedGame;
import brickphone.shell.storage.Purpose;
import brickphone.shell.storage.Slot;
import brickphone.shell.storage.Storage;
import brickphone.shell.storage.TextList;
import brickphone.shell.storage.TopScore;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every {@link Storage} must do. */
public abstract class StorageContract {
  private static final LocalDate DATE = LocalDate.of(2026, 12, 25);
  private static final About LEVELS = About.named("Maze").withOption(Option.level(9, 1));
  private static final List<String> TEXTS =
      List.of(
          " \"蛇\" # \n\\ ", "=", "#ff0000", "a\u00A0b\u001A", "format = 2", "[x]", "\0\u2028😀");

  /** Ends the last run, if there was one, and returns the storage of the next. */
  protected abstract Storage launch();

  private void assertNowAndAtTheNextLaunch(Storage storage, Consumer<Storage> assertions) {
    assertions.accept(storage);
    assertions.accept(launch());
  }

  private static Program app(About about) {
    return Games.program(
        () ->
            new App() {
              @Override
              public About about() {
                return about;
              }

              @Override
              public void draw(Screen screen) {}
            });
  }

  private static Replay played(Program program, String level, int score) {
    Setup setup = Setup.of(program).withOptions(Map.of("level", level));
    return new Replay(setup, false, List.of(new Step.Wait(9), new Step.ExpectScore(score, 0)));
  }

  private static boolean offered(Storage storage, Replay game) {
    return storage.offer(TopScore.of(game.setup(), game.bestExpected(), DATE), game);
  }

  private static Ringtone ringtone(String text) {
    return Ringtones.read(text).tunes().get(0);
  }

  @Test
  void aNewStorageIsEmpty() {
    Storage storage = launch();
    storage.dropPaused("maze");
    assertThat(storage.settings()).isEmpty();
    assertThat(storage.topScores("maze")).isEmpty();
    assertThat(storage.recordGame(app(LEVELS), new TopScore("maze", "", 1, DATE))).isEmpty();
    assertThat(storage.hasPaused("maze")).isFalse();
    assertThat(storage.paused(Slot.own(app(LEVELS)))).isEmpty();
    assertThat(storage.memory("maze")).isEmpty();
    assertThat(storage.tuneStorage().tunes()).isEmpty();
    assertThat(storage.tuneStorage().draft()).isEmpty();
    assertThat(storage.texts(TextList.OUTBOX)).isEmpty();
  }

  @Test
  void anyTextComesBackAsASettingAMemoryAndAMessage() {
    Storage storage = launch();
    Map<String, String> texts = new HashMap<>();
    for (String text : TEXTS) {
      texts.put("ключ" + texts.size(), text);
      storage.addText(TextList.OUTBOX, text);
    }
    texts.forEach(storage::set);
    storage.keepMemory("maze", texts);
    assertNowAndAtTheNextLaunch(
        storage,
        kept -> {
          assertThat(kept.settings()).isEqualTo(texts);
          assertThat(kept.memory("maze")).isEqualTo(texts);
          assertThat(kept.texts(TextList.OUTBOX)).isEqualTo(TEXTS);
          assertThat(kept.texts(TextList.WORDS)).isEmpty();
        });
  }

  @Test
  void aMemoryReplacesTheLastAndARemovalTakesTheChosenCopy() {
    Storage storage = launch();
    storage.keepMemory("maze", Map.of("a", "1", "format", "2"));
    List.of("x", "y", "x").forEach(word -> storage.addText(TextList.WORDS, word));
    Storage next = launch();
    next.keepMemory("maze", Map.of("format", "3"));
    next.removeText(TextList.WORDS, "x", 1);
    next.addText(TextList.WORDS, "z");
    assertNowAndAtTheNextLaunch(
        next,
        kept -> {
          assertThat(kept.memory("maze")).isEqualTo(Map.of("format", "3"));
          assertThat(kept.texts(TextList.WORDS)).containsExactly("x", "y", "z");
        });
  }

  @Test
  void eachTableKeepsItsBestScore() {
    Storage storage = launch();
    Program maze = app(LEVELS);
    assertThat(
            Stream.of("5 10", "5 20", "5 20", "5 3", "9 9")
                .map(offer -> offer.split(" ", 2))
                .map(offer -> offered(storage, played(maze, offer[0], Integer.parseInt(offer[1])))))
        .containsExactly(true, true, false, false, true);
    assertNowAndAtTheNextLaunch(
        storage,
        kept -> {
          assertThat(kept.topScores("maze"))
              .containsExactlyInAnyOrder(
                  new TopScore("maze", "level:5", 20, DATE),
                  new TopScore("maze", "level:9", 9, DATE));
          assertThat(kept.topScores("maz")).isEmpty();
        });
  }

  @Test
  void gamesComeBackForTheCodeThatAsks() {
    Storage storage = launch();
    Replay game = played(app(LEVELS), "2", 7);
    offered(storage, game);
    storage.keepPaused(PausedGame.of(game));
    Program newer = app(LEVELS);
    assertNowAndAtTheNextLaunch(
        storage,
        kept -> {
          assertThat(kept.paused(Slot.own(newer)).orElseThrow().replay().setup().program())
              .isSameAs(newer);
          Replay record = kept.recordGame(newer, kept.topScores("maze").get(0)).orElseThrow();
          assertThat(record.setup().program()).isSameAs(newer);
        });
  }

  @Test
  void aPausedGameOutlivesItsOptionsUntilItIsDropped() {
    Storage storage = launch();
    PausedGame.Snapshot snapshot = new PausedGame.Snapshot(Map.of("a", TEXTS.get(0)), -1, -2);
    Replay game = played(app(LEVELS.withRevision(3)), "2", 7);
    storage.keepPaused(new PausedGame(game, "level:2", 8, snapshot, new Purpose.Own()));
    Program plain = app(About.named("Maze"));
    Storage next = launch();
    PausedGame paused = next.paused(Slot.own(plain)).orElseThrow();
    assertThat(paused.result(DATE)).contains(new TopScore("maze", "level:2", 8, DATE));
    assertThat(paused.snapshot()).isEqualTo(snapshot);
    next.dropPaused("maze");
    assertNowAndAtTheNextLaunch(next, kept -> assertThat(kept.hasPaused("maze")).isFalse());
  }

  static Stream<About> awkwardApps() {
    String longest = "я".repeat(40);
    Option first = Option.named(longest, "A").withChoice("a", "A").withChoice(longest, "B");
    Option size = Option.named("size", "Size").withChoice("a", "A").withChoice(longest, "B");
    return Stream.concat(
        Stream.of("Format", "Nul", "Com1", "7").map(About::named),
        Stream.of(longest, "Format", "Window", "Key")
            .map(name -> About.named(name).withOption(first).withOption(size)));
  }

  @ParameterizedTest
  @MethodSource("awkwardApps")
  void anyIdAndOptionIsStored(About about) {
    Storage storage = launch();
    Program program = app(about);
    for (Option option : about.options()) {
      storage.set(Settings.key(program, option.key()), option.choices().get(1).value());
    }
    Setup setup = new Settings(storage.settings()).setup(program, error -> {});
    Replay game = new Replay(setup, false, List.of(new Step.ExpectScore(7, 0)));
    offered(storage, game);
    storage.keepPaused(PausedGame.of(game));
    storage.keepMemory(about.id(), Map.of("a", "b"));
    assertNowAndAtTheNextLaunch(
        storage,
        kept -> {
          TopScore top = TopScore.of(setup, 7, DATE);
          assertThat(kept.topScores(about.id())).containsExactly(top);
          assertThat(kept.recordGame(program, top).orElseThrow().toText()).isEqualTo(game.toText());
          assertThat(kept.paused(Slot.own(program)).orElseThrow().toText())
              .isEqualTo(game.toText());
          assertThat(kept.memory(about.id())).isEqualTo(Map.of("a", "b"));
          assertThat(new Settings(kept.settings()).setup(program, error -> {})).isEqualTo(setup);
          assertThat(kept.settings().keySet()).noneMatch(key -> key.matches("(key|window)\\..*"));
        });
  }

  @Test
  void tunesKeepTheirOrderBesideTheDraft() {
    Ringtone one = ringtone("Été # 1: \"a=b\":d=4,o=5,b=90:c#,d");
    Ringtone two = ringtone("Two:d=4,o=5,b=90:e");
    Storage storage = launch();
    List.of(two, one, two.withName("Three")).forEach(storage.tuneStorage()::add);
    storage.tuneStorage().keepDraft(one.withName(""));
    storage.tuneStorage().keepDraft(two);
    storage.tuneStorage().remove(two);
    assertNowAndAtTheNextLaunch(
        storage,
        kept -> {
          assertThat(kept.tuneStorage().tunes()).containsExactly(one, two.withName("Three"));
          assertThat(kept.tuneStorage().draft()).contains(two);
        });
  }

  @Test
  void aTuneComesBackWhateverItsName() {
    List<Ringtone> tunes =
        Stream.of("o=5,b=9:c,d", "a:d=4,o=5,b=9:c,d", "Tempo=90", "120 bpm", ":", "\"a\" # b", "=")
            .map(ringtone("x:d=4,o=5,b=90:e,f#")::withName)
            .toList();
    Storage storage = launch();
    tunes.forEach(storage.tuneStorage()::add);
    storage.tuneStorage().keepDraft(tunes.get(1));
    assertThat(storage.isSaved(TextList.TUNES)).isTrue();
    assertNowAndAtTheNextLaunch(
        storage,
        kept -> {
          assertThat(kept.tuneStorage().tunes()).isEqualTo(tunes);
          assertThat(kept.tuneStorage().draft()).contains(tunes.get(1));
        });
  }

  @Test
  void aDraftThatThisWindowNeverSawJoinsItsList() {
    launch().keepDraft(Draft.MESSAGE, "Theirs");
    Storage storage = launch();
    assertThat(storage.replaceDraft(Draft.MESSAGE, "", "O")).isTrue();
    assertThat(storage.replaceDraft(Draft.MESSAGE, "O", "Ours")).isFalse();
    assertNowAndAtTheNextLaunch(
        storage,
        kept -> {
          assertThat(kept.draft(Draft.MESSAGE)).isEqualTo("Ours");
          assertThat(kept.texts(TextList.OUTBOX)).containsExactly("Theirs");
        });
  }
}
