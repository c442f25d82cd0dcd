package brickphone.store;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.apps.BuiltInApps;
import brickphone.replay.Replay;
import brickphone.ringtone.Ringtone;
import brickphone.shell.storage.TextList;
import brickphone.shell.storage.TopScore;
import brickphone.testing.Games;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The home's files, as people type them. */
class EditedHomeTest {
  @TempDir Path home;
  private final List<String> told = new CopyOnWriteArrayList<>();

  private FileStorage openWith(String name, String text) throws IOException {
    Files.writeString(home.resolve(name), text);
    FileStorage store = new FileStorage(UserDirectories.at(home), told::add);
    store.check(BuiltInApps.builtIn());
    store.flush();
    return store;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "volume : 2",
        "[sound]\n volume\t=\t2",
        "[ Sound ] ; mine\nVolume:2 # 1=quiet",
        "// mine\nvolume  2 # quiet\n\u001A"
      })
  void spacesAndHeadingsMeanNothing(String text) throws IOException {
    assertThat(openWith("settings.txt", text).settings()).isEqualTo(Map.of("volume", "2"));
    assertThat(told).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "key_tones, key-tones",
    "gird, grid",
    "clip seconds, clip-seconds",
    "clip.seconds, clip-seconds",
    "snake.levle, snake.level",
    "snkae.level, snake.level",
    "snake level, snake.level",
    "maze, snake.maze",
    "window.sise, window.size",
    "keys.k, key.k"
  })
  void aNearMissIsToldAndKept(String typed, String meant) throws IOException {
    openWith("settings.txt", typed + " = 1");
    assertThat(told).singleElement().asString().contains(typed, "Did you mean \"" + meant + "\"?");
    assertThat(home.resolve("settings.txt")).hasContent(typed + " = 1");
  }

  @Test
  void theKeysOfThePhoneOfOtherAppsAndOfNewerReleasesPass() throws IOException {
    openWith(
        "settings.txt",
        """
        message-draft =
        window.place = 1 2
        key.k = up
        snake.level = 3
        tetris.level = 2
        last-game = snake2
        snake2.level = 4
        hologram = on
        """);
    assertThat(told).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "snake maze:0 level:9 = 5000 2026-12-25 | 2026-12-25",
        "Snake  Level: 9, maze : 0 = 5,000  2026/1/5 # mine | 2026-01-05",
        "snake level:9 maze:0 = 5000 |",
        "snake level:9 maze:0: 5000 |",
        "snake maze:0 level:9 : 5000 2026-12-25 | 2026-12-25",
        "snake level:9 maze:0 5000 2026-12-25 | 2026-12-25",
        "snake level:9 maze:0 = 5000 2026-02-30 |",
        "snake level:9 maze:0 = 5000 last Tuesday |"
      })
  void aScoreIsInItsTableWithItsDateOrNone(String line, LocalDate date) throws IOException {
    FileStorage store = openWith("scores.txt", line + "\nsnake level:9 maze:0 = 3 2020-01-01");
    assertThat(store.topScores("snake"))
        .containsExactly(new TopScore("snake", "level:9 maze:0", 5000, date));
    assertThat(told).isEmpty();
  }

  @Test
  void aRecordTakesTheLineOfItsTable() throws IOException {
    FileStorage store = openWith("scores.txt", "snake maze:0 level:9 = 5\nsnake1 level:5 = 77\n");
    Replay game = Games.replay("app snake; set level 9");
    store.offer(TopScore.of(game.setup(), 9, LocalDate.of(2026, 12, 25)), game);
    store.flush();
    assertThat(home.resolve("scores.txt"))
        .content()
        .endsWith("\nsnake level:9 maze:0 = 9 2026-12-25\nsnake1 level:5 = 77\n");
  }

  @Test
  void theScoreThatTheFirstReleaseWroteForAnAppNamedFormatCounts() throws IOException {
    assertThat(openWith("scores.txt", "format = 1\nformat = 7 2026-12-25\n").topScores("format"))
        .containsExactly(new TopScore("format", "", 7, LocalDate.of(2026, 12, 25)));
    assertThat(told).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "Steps (Tempo=160): 8c2 8d2",
    "Steps:Tempo=160:8c2 8d2",
    "a = Steps (Tempo=160): 8c2 8d2"
  })
  void theEqualsOfATempoEndsNoKey(String line) throws IOException {
    assertThat(openWith("tunes.txt", line).tuneStorage().tunes())
        .extracting(Ringtone::toRtttl)
        .singleElement()
        .asString()
        .startsWith("Steps:")
        .contains("b=160");
    assertThat(told).isEmpty();
  }

  @Test
  void aTuneNeedsNoKeyOfItsOwn() throws IOException {
    String lines =
        """
        Scale:d=8,o=5,b=120:a,b,4c#6.,p
        Scale : D = 4, o=5, b=90 : c # slower
        a = One:d=4,o=5,b=90:d
        a = Two:d=4,o=5,b=90:e
        """;
    FileStorage store = openWith("tunes.txt", lines);
    List<Ringtone> tunes = store.tuneStorage().tunes();
    assertThat(tunes).extracting(Ringtone::name).containsExactly("Scale", "Scale", "One", "Two");
    assertThat(tunes.get(0).toRtttl()).isEqualTo("Scale:d=8,o=5,b=120:a,b,4c#6.,p");
    store.tuneStorage().remove(tunes.get(1));
    store.tuneStorage().remove(tunes.get(2));
    store.flush();
    assertThat(home.resolve("tunes.txt"))
        .content()
        .endsWith("\nScale:d=8,o=5,b=120:a,b,4c#6.,p\na = Two:d=4,o=5,b=90:e\n");
    assertThat(told).isEmpty();
  }

  @Test
  void aWordNeedsNoKey() throws IOException {
    assertThat(openWith("words.txt", "hullo\ntext.1 = brick\n").texts(TextList.WORDS))
        .containsExactly("hullo", "brick");
  }

  @ParameterizedTest
  @CsvSource({"'# Моё\nvolume = 2', 0", "'volume = 2\nidle-text = Моё', 1"})
  void bytesThatAreNotUtf8AreNamedInAValueAndNeverRewrittenWithoutACopy(String text, int messages)
      throws IOException {
    byte[] bytes = text.getBytes(Charset.forName("windows-1251"));
    Path file = Files.write(home.resolve("settings.txt"), bytes);
    FileStorage store = new FileStorage(UserDirectories.at(home), told::add);
    store.flush();
    assertThat(store.settings()).containsEntry("volume", "2");
    assertThat(file).hasBinaryContent(bytes);
    assertThat(told)
        .hasSize(messages)
        .allMatch(message -> message.startsWith(file + ", line 2: this is not UTF-8. Save"));

    for (String volume : List.of("3", "4")) {
      store.set("volume", volume);
      store.flush();
    }
    assertThat(home.resolve("settings.txt.damaged")).hasBinaryContent(bytes);
    assertThat(home.resolve("settings.txt.damaged-2")).doesNotExist();
  }
}
