package brickphone.ringtone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.api.Tune;
import brickphone.text.BadInputException;
import java.time.Duration;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RingtonesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          T:d=4,o=5,b=100:c,8d#6,2p.              | T:d=4,o=5,b=100:c,8d#6,2p.
          T : d = 4, o=5, b=1~00 : c , 8~d #6     | T:d=4,o=5,b=100:c,8d#6
          T:~d=4,o=5,~b=100:~c,d                  | T:d=4,o=5,b=100:c,d
          T~:d=4,o=5,b=100:c                      | T:d=4,o=5,b=100:c
          T:d~=4,o=5,b=100:c                      | T:d=4,o=5,b=100:c
          T:d=4 o=5 b=100:c                       | T:d=4,o=5,b=100:c
          T:d=4,o=5,b=100:c.5,c5.,4.c5,c.5.,.c    | T:d=4,o=5,b=100:c.,c.,c.,c.,c.
          T:d=4,o=5,b=100:c_,#c,c5#,4#c5          | T:d=4,o=5,b=100:c#,c#,c#,c#
          T:d=4,o=5,b=100:e#,b#                   | T:d=4,o=5,b=100:f,c6
          Act 1: A, b:d=4,o=5,b=100:c             | Act 1: A, b:d=4,o=5,b=100:c
          T::d=4,o=5,b=100:c                      | T::d=4,o=5,b=100:c
          E=mc2:d=4,o=5,b=100:c                   | E=mc2:d=4,o=5,b=100:c
          B=52:d=4,o=5,b=100:c                    | B=52:d=4,o=5,b=100:c
          :d=4,o=5,b=100:c                        | :d=4,o=5,b=100:c
          d=4,o=5,b=100:c                         | :d=4,o=5,b=100:c
          T:d=4,o=5,b=999:3c2,24d8,64e            | T:d=4,o=5,b=999:3c2,24d8,64e
          T:d=4,o=5,b=100:c,,d,                   | T:d=4,o=5,b=100:c,d
          T:D=4,O=5,B=100:H,C#,P                  | T:d=4,o=5,b=100:b,c#,p
          T:l=15,b=100,s=n,o=5:c                  | T:d=4,o=5,b=100:c
          T:l=15:c                                | T:d=4,o=6,b=63:c
          T::c                                    | T:d=4,o=6,b=63:c
          T:c,8d                                  | T:d=4,o=6,b=63:c,8d
          T:o=5,b=80BPM:c                         | T:d=4,o=5,b=80:c
          c 8d                                    | :d=4,o=6,b=63:c,8d
          8.#a3 16- 4c2                           | :d=4,o=6,b=100:8a#7.,16p,c
          Steps (Tempo=160): 8c2 8d2 4e2          | Steps:d=8,o=6,b=160:c,d,4e
          Steps [tempo = 160]~8c2 8d2             | Steps:d=8,o=6,b=160:c,d
          Steps - 160 BPM: 8c2 8d2                | Steps:d=8,o=6,b=160:c,d
          Steps: Tempo 160~8c2 8d2                | Steps:d=8,o=6,b=160:c,d
          Steps~Tempo=160~8c2 8d2                 | Steps:d=8,o=6,b=160:c,d
          Steps:~Tempo: 160~~8c2 8d2              | Steps:d=8,o=6,b=160:c,d
          Tempo=160~Steps: 8c2 8d2                | Steps:d=8,o=6,b=160:c,d
          Steps: 8c2 8d2~Tempo=160                | Steps:d=8,o=6,b=160:c,d
          Steps (Tempo=160):d=8,o=6:c,d           | Steps:d=8,o=6,b=160:c,d
          Tempo=125~8c2 8d2                       | :d=8,o=6,b=125:c,d
          8c2 8d2 (Tempo=125)                     | :d=8,o=6,b=125:c,d
          At 90 BPM:d=4,o=5,b=100:c               | At 90 BPM:d=4,o=5,b=100:c
          Tempo 9:Tempo=100:4c1                   | Tempo 9:d=4,o=5,b=100:c
          T:d=4,o=5,b=120:c,b=60,d=8,o=4,a,b=120,a | T:d=8,o=4,b=120:4c5,b=60,a,b=120,a
          T:Tempo=125:4c1, 4–,~1~6d1              | T:d=4,o=5,b=125:c,p,16d
          """)
  void readsTunesAsPeopleWriteThem(String text, String clean) {
    Ringtones read = Ringtones.read(text.replace("~", "\r\n"));
    assertThat(read.tunes()).map(Ringtone::toRtttl).containsExactly(clean);
    assertThat(read.warnings()).isEmpty();
  }

  @Test
  void eachTuneOfAFileIsATune() {
    assertThat(Ringtones.read("A:b=90:c,\nd\n\nB:Tempo=80:4c1\nC::e\n:b=70:f").tunes())
        .map(tune -> tune.name() + tune.tempo() + "/" + tune.notes().size())
        .containsExactly("A90/2", "B80/1", "C63/1", "70/1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "A (Tempo=90): 4c1~B (Tempo=80): 4c1 4d1",
        "A~Tempo=90~4c1~~B~Tempo=80~4c1~4d1",
        "A: 4c1~Tempo=90~B: 4c1 4d1~Tempo=80",
        "Tempo=90~A: 4c1~Tempo=80~B: 4c1 4d1",
        "A:b=90:o=5,c~B:b=80:c,d=8,d"
      })
  void eachTuneOfAPageHasItsOwnTempo(String text) {
    assertThat(Ringtones.read(text.replace('~', '\n')).tunes())
        .map(tune -> tune.name() + tune.tempo() + "/" + tune.notes().size())
        .containsExactly("A90/1", "B80/2");
  }

  @Test
  void defaultsMayChangeAmongTheNotes() {
    Ringtone tune = Ringtones.read("T:d=4,o=5,b=120:c,b=60,o=4,a").tunes().get(0);
    assertThat(Tune.of(tune.toRtttl()).notes())
        .map(note -> Math.round(note.hz() * 100) + " " + note.length().toMillis())
        .containsExactly("52325 500", "44000 1000");
    assertThat(tune.withTempo(60).toRtttl()).endsWith("b=60:c,b=30,a4");
    assertThatThrownBy(tune.withNotes(List.of(new Note(4, false, 60, 9)))::toComposer)
        .hasMessageContaining("one tempo");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"S:d=4,o=5,b=160:c,d,e,8", "S:b=160:c,d,e,16#", "S:Tempo=160:4c1 4d1 4e1 8.f"})
  void aTuneThatWasCutOffKeepsItsWholeNotesWithAWarning(String text) {
    Ringtones read = Ringtones.read(text);
    assertThat(read.tunes().get(0).notes())
        .map(note -> note.length(160).toMillis())
        .containsExactly(375L, 375L, 375L);
    assertThat(read.warnings()).singleElement().asString().contains("line 1, column", "cut off");
    assertThatThrownBy(() -> Tune.of(text)).as("an author's typo").hasMessageContaining("note 4");
  }

  @Test
  void aTempoOfZeroGetsAWarning() {
    Ringtones read = Ringtones.read("T:d=4,b=0:c");
    assertThat(read.tunes().get(0).tempo()).isEqualTo(63);
    assertThat(read.warnings())
        .containsExactly("line 1, column 7: \"b=0\" is not from 1 to 99999, so 63 is used.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          T:d=4:c,~ d, 2fc,e   | line 2, column 5: note 3, "2fc", is broken.
          T:d=4:0c             | line 1, column 7: note 1, "0c", is broken.
          T:d=4:b#9            | line 1, column 7: note 1, "b#9", is broken.
          T:d=4:c,dU:d=4:e     | line 1, column 9: note 2, "dU:d=4:e", is broken.
          4c1 4c 16d1          | line 1, column 5: note 2, "4c", is broken.
          T:d=4:~U:d=4:c       | line 1, column 7: there are no notes.
          ~                    | there are no notes.
          """)
  void namesAnErrorAndItsPlace(String text, String message) {
    assertThatThrownBy(() -> Ringtones.read(text.replace("~", "\n")))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(message);
  }

  @Test
  void composerTextRefusesANoteThatItCannotHold() {
    assertThatThrownBy(() -> Ringtones.read("T:d=4:c4").tunes().get(0).toComposer())
        .hasMessageContaining("4c4");
  }

  @Test
  void anAppsTuneHasThePitchesAndLengthsOfItsNotes() {
    assertThat(Tune.of("T:d=4,o=4,b=120:a,8a5.,2p").notes())
        .containsExactly(
            new Tune.Note(440, Duration.ofMillis(500)),
            new Tune.Note(880, Duration.ofMillis(375)),
            new Tune.Note(0, Duration.ofSeconds(1)));
    assertThat(Tune.of("4a2").notes().get(0).hz()).isEqualTo(110);
    assertThatThrownBy(() -> Tune.of("c,2fc"))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("2fc");
  }

  @Property(tries = 300, seed = "1")
  void aTuneSurvivesBothNotations(@ForAll("tunes") Ringtone tune) {
    Ringtone viaComposer = Ringtones.read(tune.toComposer()).tunes().get(0);
    assertThat(Ringtones.read(viaComposer.toRtttl()).tunes()).containsExactly(tune);
  }

  @Property(tries = 1000, seed = "1")
  void anyTextIsReadOrRefusedPlainly(@ForAll("scraps") String text) {
    try {
      assertThat(Ringtones.read(text).tunes()).isNotEmpty().noneMatch(t -> t.notes().isEmpty());
    } catch (BadInputException e) {
      assertThat(e.getMessage()).containsAnyOf("is broken", "no notes").hasLineCount(1);
    }
  }

  @Provide
  Arbitrary<Ringtone> tunes() {
    Arbitrary<Note> notes =
        Combinators.combine(
                Arbitraries.of(1, 2, 3, 4, 8, 16, 32, 64),
                Arbitraries.of(true, false),
                Arbitraries.oneOf(
                    Arbitraries.just(Note.REST), Arbitraries.integers().between(60, 95)))
            .as(Note::new);
    return Combinators.combine(
            Arbitraries.strings().withChars("abd é蛇:,#=").ofMaxLength(12),
            Arbitraries.integers().between(1, 900),
            notes.list().ofMinSize(1).ofMaxSize(40))
        .as(Ringtone::new);
  }

  @Provide
  Arbitrary<String> scraps() {
    return Arbitraries.strings().withChars("bdcpo::==,,.#-0149 \n").ofMaxLength(16);
  }

  @Test
  void aNameThatWasNotUtf8GetsAWarningAndANoteAnError() {
    Ringtones read = Ringtones.read("F\uFFFDr Elise:d=4,o=5,b=90:e");
    assertThat(read.tunes().get(0).toRtttl()).isEqualTo("F?r Elise:d=4,o=5,b=90:e");
    assertThat(read.warnings()).singleElement().asString().contains("line 1", "as UTF-8");
    assertThatThrownBy(() -> Ringtones.read("A:d=4:e,\n\uFFFDc,d"))
        .hasMessageContainingAll("line 2", "Save the file as UTF-8");
  }
}
