package brickphone.web;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.apps.BuiltInApps;
import brickphone.clip.CarriedGame;
import brickphone.core.Output;
import brickphone.core.Program;
import brickphone.link.Links;
import brickphone.loader.AppFile;
import brickphone.replay.Notes;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import brickphone.ringtone.Ringtone;
import brickphone.share.OpenedFile;
import brickphone.shell.challenge.Challenge;
import brickphone.shell.challenge.Challenges;
import brickphone.shell.storage.Slot;
import brickphone.shell.storage.Storage;
import brickphone.shell.storage.TextList;
import brickphone.shell.storage.TopScore;
import brickphone.web.storage.Backup;
import brickphone.web.storage.BackupMerge;
import brickphone.web.storage.BrowserStorage;
import brickphone.web.storage.FakeKeyValues;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.json.Json;

/** Each folder in shared was made by the release of its name. Never edit one. */
class ReleasedPageTest {
  private static final Path RELEASE = Path.of("src/test/resources/shared/1.1.0");
  private static final Path RELEASE_120 = RELEASE.resolveSibling("1.2.0");
  private static final LocalDate DAY = LocalDate.of(2026, 12, 26);

  private static void assertScores(Replay game, int score) {
    Playback playback = Playback.of(game, Output.NONE);
    assertThat(playback.failures()).isEmpty();
    assertThat(playback.game().best()).isEqualTo(score);
  }

  private static Storage storage(String name) throws IOException {
    return storage(RELEASE, name);
  }

  private static Storage storage(Path release, String name) throws IOException {
    Map<String, String> items =
        new Json().toType(Files.readString(release.resolve("storage.json")), Json.MAP_TYPE);
    FakeKeyValues browser = new FakeKeyValues();
    items.forEach(browser::set);
    return new BrowserStorage(browser, name, () -> DAY, Assertions::fail);
  }

  @Test
  void aLinkPlays() throws IOException {
    String link = Files.readString(RELEASE.resolve("link.txt")).strip();
    assertScores(Links.read(link, BuiltInApps.builtIn()), 21);
  }

  @Test
  void aGifOfPartOfAGamePlays() throws IOException {
    InputStream gif = new ByteArrayInputStream(Files.readAllBytes(RELEASE.resolve("part.gif")));
    CarriedGame part =
        OpenedFile.read("part.gif", gif, 1).game(BuiltInApps.builtIn()).orElseThrow();
    assertThat(part.partStart()).hasValue(3000);
    assertScores(part.replay(), 310);
  }

  @Test
  void whatTheBrowserStoredOpensWhole() throws IOException {
    Storage phone = storage("brickphone");
    TopScore top = new TopScore("snake", "level:7 maze:4", 21, DAY);
    assertThat(phone.settings()).containsEntry("sound", "off");
    assertThat(phone.topScores("snake")).containsExactly(top);
    assertScores(phone.recordGame(BuiltInApps.SNAKE, top).orElseThrow(), 21);
    assertThat(phone.paused(Slot.own(BuiltInApps.SNAKE)).orElseThrow().replay().setup().seed())
        .isEqualTo(835884543);
    assertThat(phone.tuneStorage().tunes())
        .extracting(Ringtone::toRtttl)
        .containsExactly("Für zwei:d=8,o=6,b=125:e,d#,4a5.");
    assertThat(phone.tuneStorage().draft().orElseThrow().toComposer()).endsWith("4c1 4d1 4e1");
    assertThat(phone.texts(TextList.OUTBOX)).containsExactly("Say \"hi\", Zorblat");
    assertThat(phone.texts(TextList.WORDS)).containsExactly("zorblat");
  }

  @Test
  void theLinksAndTheGifOfARacePlay() throws IOException {
    Replay link =
        Links.read(Files.readString(RELEASE_120.resolve("link.txt")), BuiltInApps.builtIn());
    Replay answer =
        Links.read(Files.readString(RELEASE_120.resolve("answer.txt")), BuiltInApps.builtIn());
    InputStream gif = new ByteArrayInputStream(Files.readAllBytes(RELEASE_120.resolve("race.gif")));
    Replay race =
        OpenedFile.read("race.gif", gif, 1).game(BuiltInApps.builtIn()).orElseThrow().replay();

    assertScores(link, 1151);
    assertScores(race, 7);
    assertThat(answer.setup()).isEqualTo(link.setup());
    assertThat(answer.notes().by()).isEqualTo("Sam");
    assertThat(race.notes().rival()).isEqualTo(new Notes.Rival("Sam", 1151));
  }

  @Test
  void aBrowsersChallengesAndItsBackupOpenWhole() throws IOException {
    BrowserStorage other =
        new BrowserStorage(new FakeKeyValues(), "brickphone", () -> DAY, Assertions::fail);
    Backup backup =
        Backup.read("backup.txt", Files.readAllBytes(RELEASE_120.resolve("backup.txt")));
    new BackupMerge(other, backup, BuiltInApps.builtIn()).merge(Set.of(), DAY);

    for (Storage phone : List.of(storage(RELEASE_120, "brickphone"), other)) {
      Challenge race = new Challenges(phone).all().get(0);
      assertScores(race.bestReplay(BuiltInApps.SNAKE), 7);
      assertThat(phone.paused(race.slot(BuiltInApps.SNAKE))).isPresent();
      assertThat(phone.topScores("snake")).extracting(TopScore::score).containsExactly(7);
      assertThat(new Challenges(phone).streak(LocalDate.of(2026, 12, 30))).isOne();
    }
  }

  @Test
  void whatAPackedPageStoredOpensWhole() throws IOException {
    Storage packed = storage("brickphone-floe");
    Program floe = AppFile.at(Path.of("src/test/resources/apps/1.1.0/floe.jar")).load();
    assertThat(packed.memory("floe")).isEqualTo(Map.of("best-1", "3"));
    assertScores(packed.recordGame(floe, new TopScore("floe", "", 100, DAY)).orElseThrow(), 100);
    assertThat(packed.paused(Slot.own(floe)).orElseThrow().snapshot().memory())
        .isEqualTo(packed.memory("floe"));
  }
}
