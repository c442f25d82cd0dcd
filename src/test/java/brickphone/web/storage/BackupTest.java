package brickphone.web.storage;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.apps.BuiltInApps;
import brickphone.core.Program;
import brickphone.replay.Replay;
import brickphone.session.FakePhone;
import brickphone.session.Input;
import brickphone.shell.challenge.Challenges;
import brickphone.shell.storage.PausedGame;
import brickphone.shell.storage.Slot;
import brickphone.shell.storage.TextList;
import brickphone.shell.storage.TopScore;
import brickphone.testing.Games;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.json.Json;

class BackupTest {
  private static final LocalDate TODAY = LocalDate.of(2026, 12, 25);
  private static final String PAGE = "brickphone";

  private final FakeKeyValues thisBrowser = new FakeKeyValues();
  private final FakeKeyValues otherBrowser = new FakeKeyValues();
  private final BrowserStorage here = new BrowserStorage(thisBrowser, PAGE, () -> TODAY, no -> {});
  private final BrowserStorage there =
      new BrowserStorage(otherBrowser, PAGE, () -> TODAY, no -> {});

  private static Replay game(int level, int score) {
    return Games.replay("app snake; set level " + level + "; wait 500; expect score " + score);
  }

  private static void offer(BrowserStorage storage, int level, int score) {
    storage.offer(TopScore.of(game(level, score).setup(), score, TODAY), game(level, score));
  }

  private BackupMerge opened() {
    Backup backup = Backup.read("b.txt", Backup.of(PAGE, there).toBytes());
    return new BackupMerge(here, backup, BuiltInApps.builtIn());
  }

  private boolean merge(Program... chosen) {
    return opened().merge(Stream.of(chosen).map(Slot::own).collect(Collectors.toSet()), TODAY);
  }

  private List<Integer> scores() {
    return here.topScores("snake").stream().map(TopScore::score).toList();
  }

  @Test
  void challengesAndTheirPausedTriesMergeAsTheBestOfBoth() {
    new FakePhone(here, BuiltInApps.builtIn()).send(new Input.PlayDaily()).keys("300ms c");
    FakePhone other = new FakePhone(there, BuiltInApps.builtIn());
    other.send(new Input.PlayDaily()).keys("176ms 2 176ms 4 176ms 8 9s navi 200ms c");
    other.watch(game(9, 0)).keys("navi navi 1s c");

    assertThat(opened().conflicts())
        .singleElement()
        .extracting(conflict -> conflict.ours().slot().name())
        .isEqualTo("snake.daily-2026-12-25");
    merge();

    Challenges merged = new Challenges(here);
    assertThat(merged.all()).hasSize(2).allMatch(each -> here.hasPaused(each.slotName()));
    assertThat(merged.find("daily-2026-12-25").orElseThrow().tries()).isEqualTo(2);
    assertThat(merged.streak(TODAY)).isOne();
  }

  @Test
  void everythingThatAReleaseStoredReachesAnEmptyBrowser() throws IOException {
    Path released = Path.of("src/test/resources/shared/1.1.0/storage.json");
    Map<String, String> items = new Json().toType(Files.readString(released), Json.MAP_TYPE);
    items.forEach(otherBrowser::set);
    otherBrowser.set("brickphone/1/later/feature", "anything");
    assertThat(merge()).isTrue();
    otherBrowser.items.keySet().removeIf(key -> !key.startsWith("brickphone/1/"));
    otherBrowser.items.values().removeIf(String::isEmpty);
    assertThat(thisBrowser.items).hasSizeGreaterThan(8).isEqualTo(otherBrowser.items);
  }

  @Test
  void theHigherScoreStaysWithItsGame() {
    offer(here, 1, 30);
    offer(there, 1, 20);
    offer(here, 2, 40);
    offer(there, 2, 50);
    merge();
    assertThat(here.topScores("snake"))
        .map(top -> here.recordGame(BuiltInApps.SNAKE, top).orElseThrow().toText())
        .containsExactly(game(1, 30).toText(), game(2, 50).toText());
    assertThat(thisBrowser.items).hasSize(4);
  }

  @Test
  void listsAreJoinedAndOpeningTwiceAddsNothing() {
    here.items.putList("outbox", List.of("ok", "mine"));
    there.items.putList("outbox", List.of("ok", "theirs", "ok"));
    here.items.putList("later-list", List.of("a"));
    there.items.putList("later-list", List.of("b"));
    here.set("message-draft", "my draft");
    there.set("message-draft", "their draft");
    here.items.put("draft", "Mine:b=90:c");
    there.items.put("draft", "Draft:b=90:d");
    there.items.putList("tunes", List.of("Tune:b=90:e"));
    merge();
    merge();
    assertThat(here.texts(TextList.OUTBOX))
        .containsExactly("ok", "mine", "theirs", "ok", "their draft");
    assertThat(here.items.list("later-list")).containsExactly("a", "b");
    assertThat(here.items.list("tunes")).containsExactly("Tune:b=90:e", "Draft:b=90:d");
    assertThat(here.items.get("draft")).hasValue("Mine:b=90:c");
  }

  @Test
  void thisBrowsersSettingsAndMemoryWin() {
    here.set("sound", "on");
    there.set("sound", "off");
    there.set("skin", "flat");
    here.keepMemory("snake", Map.of("level", "2"));
    there.keepMemory("snake", Map.of("level", "9", "stars", "3"));
    merge();
    assertThat(here.settings()).isEqualTo(Map.of("sound", "on", "skin", "flat"));
    assertThat(here.memory("snake")).isEqualTo(Map.of("level", "2", "stars", "3"));
  }

  @Test
  void ofTwoPausedGamesTheChosenOneStaysAndTheOthersScoreCounts() {
    here.keepPaused(PausedGame.of(game(1, 30)));
    there.keepPaused(PausedGame.of(game(2, 20)));
    assertThat(opened().conflicts())
        .map(conflict -> List.of(conflict.ours().score(), conflict.theirs().score()))
        .containsExactly(List.of(30, 20));

    merge();
    assertThat(here.paused(Slot.own(BuiltInApps.SNAKE)).orElseThrow().score()).isEqualTo(30);
    assertThat(scores()).containsExactly(20);

    merge(BuiltInApps.SNAKE);
    assertThat(here.paused(Slot.own(BuiltInApps.SNAKE)).orElseThrow().score()).isEqualTo(20);
    assertThat(scores()).containsExactly(30, 20);
    assertThat(opened().conflicts()).isEmpty();
  }

  @Test
  void aBackupHasWhatAFullBrowserCouldNotStoreAndAMergeTellsOfNoRoom() {
    otherBrowser.full = true;
    thisBrowser.full = true;
    offer(there, 1, 20);
    assertThat(merge()).isFalse();
    assertThat(scores()).containsExactly(20);
  }

  @Test
  void aFileIsReadAsEditorsSaveItOrRefusedWithItsReason() {
    there.set("idle-text", "Zoë \"says\"\n");
    Backup backup = Backup.of(PAGE, there);
    String text = new String(backup.toBytes(), UTF_8);
    for (byte[] file :
        List.of(
            ("\uFEFF" + text.replace("\n", " \r\n") + "\r\n").getBytes(UTF_8),
            text.getBytes(UTF_16))) {
      assertThat(Backup.isOne(file)).isTrue();
      assertThat(Backup.read("b.txt", file)).isEqualTo(backup);
    }
    assertThat(Backup.isOne(game(1, 0).toText().getBytes(UTF_8))).isFalse();
    Map.of(
            text.substring(0, text.length() - 8),
            "cut short",
            text.replace("backup 1", "backup 2"),
            "later release",
            text.replace("\" \"", "\" "),
            "damaged",
            text + " ".repeat(17 << 20),
            "limit of 16 MB")
        .forEach(
            (bad, reason) ->
                assertThatThrownBy(() -> Backup.read("b.txt", bad.getBytes(UTF_8)))
                    .hasMessageContaining(reason));
  }
}
