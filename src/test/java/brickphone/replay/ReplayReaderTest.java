package brickphone.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.apps.BuiltInApps;
import brickphone.core.Output;
import brickphone.core.Setup;
import brickphone.testing.Games;
import brickphone.text.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayReaderTest {
  private static final String CLEAN =
      """
      brickphone 1
      app snake
      revision 1
      seed 7
      set level 9
      set maze 0
      set turns queue
      memory name "Zoé #1 \\"蛇\\"\\n"
      rewound
      wait 1500
      tap hash
      press star
      release scroll-up
      expect score 9
      """;

  private static Replay read(byte[] bytes) {
    return Replay.read(new ByteArrayInputStream(bytes), "a.replay", BuiltInApps.builtIn());
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void encodingsAndLineEndsChangeNothing(String charset) {
    for (String bom : List.of(charset.equals("UTF-8") ? "" : "\uFEFF", "\uFEFF")) {
      for (String end : List.of("\n", "\r\n", "\r", " \t\n\n\t")) {
        String text = bom + CLEAN.strip().replace("\n", end);
        assertThat(read(text.getBytes(Charset.forName(charset))).toText()).isEqualTo(CLEAN);
      }
    }
  }

  @Test
  void whatPeopleTypeReadsLikeWhatTheRecorderWrites() {
    String typed =
        """
        # A comment
        SET Level=09
          Rewound
        Seed\u00A07 # lucky
        memory NAME "Zo\\u00e9 #1 \\"蛇\\"\\n" # kept
        App Snake
        wait 1.5 S
        tap # # turn
        press *#turn
        release Scroll-Up
        expect  score  9
        """;
    assertThat(read(typed.getBytes(UTF_8)).toText()).isEqualTo(CLEAN);
  }

  @Test
  void bytesThatAreNotUtf8PassInACommentAndAreNamedInAValue() {
    Charset cyrillic = Charset.forName("windows-1251");
    assertThat(read("# Змейка\napp snake # да".getBytes(cyrillic)).steps()).isEmpty();
    assertThatThrownBy(() -> read("app snake\nmemory name \"Зоя\"".getBytes(cyrillic)))
        .hasMessage("a.replay, line 2: this is not UTF-8. Save the file as UTF-8.");
    assertThatThrownBy(() -> read("app snake".getBytes(StandardCharsets.UTF_16LE)))
        .hasMessageContaining("as UTF-8");
  }

  @ParameterizedTest
  @CsvSource({
    "250, 250",
    "250ms, 250",
    "250 ms, 250",
    ".25s, 250",
    "2 min, 120000",
    "1:05.25, 65250",
    "2:01:05, 7265000",
    "24h, 86400000"
  })
  void times(String typed, long millis) {
    assertThat(Games.replay("app snake; wait " + typed).millis()).isEqualTo(millis);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          app snake; wiat 5           | line 2: unknown word "wiat". Did you mean "wait"?
          app snak                    | line 1: unknown app "snak". Did you mean "snake"?
          set levle 3; app snake      | line 1: unknown option "levle". Did you mean "level"?
          app snake; set level 12     | line 2: unknown level "12". Use one of: 1, 2,
          app snake; tap nav          | line 2: unknown key "nav". Did you mean "navi"?
          app snake; tap up           | line 2: the phone has no key "up". Write 2.
          app snake; tap              | line 2: a key, such as 5, is missing.
          app snake; tap 2 4          | line 2: didn't expect "4" here.
          app snake; wait 1,5s        | line 2: "1,5s" is not a time. Leave out the comma
          app snake; wait -1          | line 2: "-1" is not a time.
          app snake; wait 1.5         | line 2: "1.5" is not whole milliseconds.
          app snake; wait 24h; wait 1 | line 3: the replay passes the limit of 24 hours
          app snake; wait 999999999999999999h | line 2: the replay passes the limit of 24 hours
          app snake; seed -1          | line 2: the seed must be a whole number from 0 to
          app snake; seed 1; seed 2   | line 3: line 2 already has "seed 1".
          app snake; tap 2; seed 2    | line 3: move "seed" up
          app snake; memory a "b      | line 2: the text has no closing quote.
          app snake; expect screen; x | line 3: unknown word "x"
          'app snake; expect screen; |#' | line 3: row 1 of the screen's 48
          app snake; expect memory a  | line 2:
          brickphone 2; hologram on   | line 1: this is replay format 2
          app snake; revision 2       | line 2: this needs revision 2 of snake
          wait 5                      | test.replay: no app is named.
          """)
  void aTypoGetsItsLineAndAFix(String script, String message) {
    assertThatThrownBy(() -> Games.replay(script))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void anEndlessStreamIsRefusedAtTheLimit() {
    InputStream spaces =
        new InputStream() {
          @Override
          public int read() {
            return ' ';
          }

          @Override
          public int read(byte[] buffer, int offset, int length) {
            Arrays.fill(buffer, offset, offset + length, (byte) ' ');
            return length;
          }
        };
    assertThatThrownBy(() -> Replay.read(spaces, "pipe", BuiltInApps.builtIn()))
        .hasMessage("can't read pipe: it is over the limit of 32 MB");
  }

  @Test
  void aScreenCheckSurvivesWritingAndShowsTheDifference() {
    Replay start = Games.replay("app snake");
    Step check = new Step.ExpectScreen(Playback.of(start, Output.NONE).game().frame(), 0);
    String text =
        new Replay(start.setup(), false, List.of(check, new Step.Wait(224), check)).toText();
    List<Playback.Failure> failures = Playback.of(Games.replay(text), Output.NONE).failures();
    assertThat(failures).hasSize(1);
    assertThat(failures.get(0).line()).isEqualTo(58);
    assertThat(failures.get(0).message()).contains("....----").contains("+");
  }

  @Property(tries = 200, seed = "1")
  void anyTextSurvivesInMemory(@ForAll String text) {
    Setup setup = Setup.of(BuiltInApps.SNAKE).withMemory(Map.of("note", "x" + text));
    byte[] saved = new Replay(setup, false, List.of()).toText().getBytes(UTF_8);
    assertThat(read(saved).setup().memory()).containsEntry("note", "x" + text);
  }

  @Property(tries = 500, seed = "2")
  void anAlteredReplayIsReadOrPlainlyRefused(
      @ForAll @IntRange(max = 170) int at, @ForAll byte value) {
    byte[] bytes = CLEAN.getBytes(UTF_8);
    bytes[at] = value;
    try {
      assertThat(read(bytes).setup().program().id()).isEqualTo("snake");
    } catch (BadInputException error) {
      assertThat(error.getMessage()).startsWith("a.replay");
      assertThat(error.getMessage().lines().count()).isLessThanOrEqualTo(2);
    }
  }
}
