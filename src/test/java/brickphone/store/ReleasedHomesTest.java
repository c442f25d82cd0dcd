package brickphone.store;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import brickphone.apps.BuiltInApps;
import brickphone.controls.Command;
import brickphone.controls.GamepadButton;
import brickphone.controls.KeyMap;
import brickphone.core.Game;
import brickphone.core.Output;
import brickphone.core.Program;
import brickphone.loader.AppFile;
import brickphone.render.skin.Cover;
import brickphone.render.skin.Skins;
import brickphone.replay.Notes;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import brickphone.ringtone.Ringtone;
import brickphone.shell.challenge.Challenge;
import brickphone.shell.challenge.Challenges;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import brickphone.shell.storage.Draft;
import brickphone.shell.storage.Slot;
import brickphone.shell.storage.TextList;
import brickphone.shell.storage.TopScore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each folder in homes was written by the release of its name, in the window. Never edit one. */
class ReleasedHomesTest {
  @TempDir Path folder;
  private final List<String> told = new CopyOnWriteArrayList<>();

  private UserDirectories copyOf(String release) throws IOException {
    Path original = Path.of("src/test/resources/homes", release);
    Path copy = folder.resolve(release);
    try (Stream<Path> files = Files.walk(original)) {
      for (Path file : files.toList()) {
        Files.copy(file, copy.resolve(original.relativize(file)));
      }
    }
    return UserDirectories.at(copy);
  }

  @Test
  void release100OpensWhole() throws IOException {
    UserDirectories home = copyOf("1.0.0");
    LocalDate day = LocalDate.of(2026, 12, 25);
    FileStorage store = new FileStorage(home, told::add);
    store.check(BuiltInApps.builtIn());

    Settings settings = new Settings(store.settings());
    assertThat(settings.get(Setting.VOLUME)).isEqualTo(5);
    assertThat(settings.get(Setting.COVER)).isEqualTo("cherry");
    assertThat(settings.values())
        .containsEntry(Settings.key(BuiltInApps.SNAKE, "level"), "6")
        .containsEntry("key.k", "up")
        .containsEntry("window.size", "341 515 classic");

    Program tally = AppFile.in(home.apps()).get(0).load();
    assertRecord(store, BuiltInApps.SNAKE, new TopScore("snake", "level:1 maze:0", 1, day));
    assertRecord(store, tally, new TopScore("tally", "", 3, day));
    assertThat(store.memory("tally")).isEqualTo(Map.of("last", "3 \"clés\""));

    assertPaused(store, BuiltInApps.SNAKE, 3081);
    assertPaused(store, BuiltInApps.PAIRS, 2272);

    assertThat(store.tuneStorage().tunes())
        .extracting(Ringtone::toRtttl)
        .containsExactly("Für Elise:d=8,o=6,b=125:e,d#,e,d#,e,b5,d,c,4a5.");
    assertThat(store.tuneStorage().draft().orElseThrow().toComposer()).endsWith("4c1 4d1 4e1");
    assertThat(new Skins(home.skins()).find("mine").rasterise(Cover.ORIGINAL, 300).width())
        .isEqualTo(200);

    store.flush();
    assertThat(told).isEmpty();
  }

  @Test
  void release110OpensWhole() throws IOException {
    UserDirectories home = copyOf("1.1.0");
    FileStorage store = new FileStorage(home, told::add);
    store.check(BuiltInApps.builtIn());

    Settings settings = new Settings(store.settings());
    assertThat(settings.get(Setting.IDLE_TEXT)).isEqualTo("No signal");
    assertThat(settings.get(Setting.MESSAGE_DRAFT)).isEqualTo("Café later?");
    assertThat(settings.get(Setting.CAPTURE_LOOK)).isEqualTo("flat");
    assertThat(settings.get(Setting.CAPTURE_SHAPE)).isEqualTo("1:1");
    assertThat(new KeyMap(settings, false).action(GamepadButton.Y)).isEqualTo(Command.PICTURE);

    Map<String, Program> apps =
        AppFile.in(home.apps()).stream().map(AppFile::load).collect(toMap(Program::id, app -> app));
    Program tally = apps.get("tally");
    assertRecord(store, tally, new TopScore("tally", "", 3, LocalDate.of(2026, 12, 26)));
    assertThat(store.memory("tally")).isEqualTo(Map.of("last", "3 \"clés\""));
    assertPaused(store, tally, 5539);
    assertThat(store.paused(Slot.own(tally)).orElseThrow().snapshot().memory())
        .isEqualTo(Map.of("last", "1 \"clés\""));
    assertPaused(store, BuiltInApps.SNAKE, 1437);
    assertThat(store.paused(Slot.own(BuiltInApps.SNAKE)).orElseThrow().purpose().notes().rival())
        .isEqualTo(new Notes.Rival("", 310));

    assertThat(store.tuneStorage().tunes())
        .extracting(Ringtone::toRtttl)
        .containsExactly("Rallentando:d=4,o=5,b=120:c,d,b=60,e");
    assertThat(store.texts(TextList.OUTBOX)).containsExactly("Back at 5, Zorblat");
    assertThat(store.texts(TextList.WORDS)).containsExactly("zorblat");

    FileStorage packed = new FileStorage(home.ofPackedGame("floe"), told::add);
    assertThat(packed.paused(Slot.own(apps.get("floe"))).orElseThrow().score()).isEqualTo(100);

    store.flush();
    packed.flush();
    assertThat(told).isEmpty();
  }

  @Test
  void release120OpensWhole() throws IOException {
    FileStorage store = new FileStorage(copyOf("1.2.0"), told::add);
    store.check(BuiltInApps.builtIn());

    assertThat(store.settings())
        .containsEntry("player-name", "Sam")
        .containsEntry("cover", "tangerine");
    assertThat(store.draft(Draft.MESSAGE)).isEqualTo("Half a mess");
    assertThat(store.texts(TextList.OUTBOX)).containsExactly("It's me");
    assertThat(store.paused(Slot.own(BuiltInApps.DUEL)).orElseThrow().replay().setup().options())
        .containsEntry("rival", "friend");
    Challenges challenges = new Challenges(store);
    assertThat(challenges.streak(LocalDate.of(2026, 12, 30))).isOne();
    Challenge race = challenges.all().get(0);
    assertThat(race.tries()).isEqualTo(3);
    assertThat(Playback.of(race.rivalReplay(BuiltInApps.SNAKE), Output.NONE).game().best())
        .isEqualTo(1151);
    assertThat(store.paused(race.slot(BuiltInApps.SNAKE)).orElseThrow().purpose().notes().rival())
        .isEqualTo(new Notes.Rival("Sam", 1151));

    store.flush();
    assertThat(told).isEmpty();
  }

  private static void assertRecord(FileStorage store, Program program, TopScore top) {
    assertThat(store.topScores(program.id())).containsExactly(top);
    Replay game = store.recordGame(program, top).orElseThrow();
    assertThat(Playback.of(game, Output.NONE).game().best()).isEqualTo(top.score());
  }

  private static void assertPaused(FileStorage store, Program program, long millis) {
    Game game =
        Playback.of(store.paused(Slot.own(program)).orElseThrow().replay(), Output.NONE).game();
    assertThat(game.now()).isEqualTo(millis * Game.MILLI);
    assertThat(game.finished()).isFalse();
  }
}
