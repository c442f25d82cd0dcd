package brickphone.shell.composer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.api.Key;
import brickphone.api.Tune;
import brickphone.apps.BuiltInApps;
import brickphone.core.Frame;
import brickphone.ringtone.Note;
import brickphone.ringtone.Ringtone;
import brickphone.ringtone.Ringtones;
import brickphone.session.FakePhone;
import brickphone.session.Input;
import brickphone.shell.menu.MainMenu;
import brickphone.shell.storage.TuneStorage;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ComposerTest {
  private static final String SCALE = "Scale:d=4,o=5,b=125:c,d,e";

  private final FakePhone phone = new FakePhone();
  private final TuneStorage tunes = phone.storage.tuneStorage();

  private FakePhone composer() {
    return phone.keys("navi 2 1");
  }

  private FakePhone paste(String text) {
    MainMenu.receiveTunes(phone.games, text);
    phone.games(redraw -> {});
    return phone;
  }

  private FakePhone hold(Key key) {
    phone.press(key);
    phone.pass(800).release(key);
    return phone;
  }

  private String draft() {
    return tunes.draft().orElseThrow().notes().stream()
        .map(Note::toComposer)
        .collect(Collectors.joining(" "));
  }

  private List<String> tunes() {
    return tunes.tunes().stream().map(Ringtone::toRtttl).toList();
  }

  private Tune lastSound() {
    return phone.tunes.get(phone.tunes.size() - 1);
  }

  @Test
  void tonesLeadsToTheComposerTheTunesAndHelp() {
    phone.keys("navi down").shows("composer/main-tones").keys("navi").shows("composer/tones");
    phone.keys("1").shows("composer/empty").keys("navi").shows("composer/options-empty");
    phone.keys("3 2").shows("composer/no-tunes").keys("navi 3").shows("composer/classics");
    phone.keys("c 4").shows("composer/help");
  }

  @Test
  void aKeySequenceFromAFanPageGivesItsTune() {
    composer().keys("7 8 8 1 * 7 * * 0");
    hold(Key.SIX).keys("9").shows("composer/notes");
    assertThat(draft()).isEqualTo("16b1 16c2 16b1 16- 8.a1");
  }

  @ParameterizedTest
  @CsvSource({
    "1 # 2, 4#c1 4d1",
    "1 # #, 4c1",
    "3 # 7 #, 4e1 4b1",
    "1 8 0 9 9 2, 8c1 2- 8d1",
    "1 8 8 8 8 2 9 9 9 9 9 9, 32c1 1d1",
    "8 9 * # 0 * # 1, 4- 4c1",
    "1 2 3 up c 5 *, 4c1 4g2 4e1",
    "1 2 down 7, 4b1 4c1 4d1",
    "1 2 3 up c c c 1 4, 4e1 4f1",
    "1 2s 2, 4c1 4d1"
  })
  void keysEditAsOnTheOriginal(String keys, String notes) {
    composer().keys(keys);
    assertThat(draft()).isEqualTo(notes);
  }

  @Test
  void eachNoteIsHeardAsItIsEnteredChangedOrPicked() {
    composer().keys("6");
    assertThat(lastSound().notes()).isEqualTo(Tune.beep(880, 480).notes());
    phone.keys("* 8");
    assertThat(lastSound().notes()).isEqualTo(Tune.beep(1760, 240).notes());
    phone.keys("1 up");
    assertThat(lastSound().notes()).isEqualTo(Tune.beep(1760, 240).notes());
  }

  @Test
  void holdingCLeavesWithEveryNote() {
    composer().keys("1 2 3");
    hold(Key.C).shows("shell/idle");
    composer().keys("4");
    assertThat(draft()).isEqualTo("4c1 4d1 4e1 4f1");
  }

  @Test
  void theTempoIsScrolledOrTyped() {
    composer().keys("1 navi").shows("composer/options").keys("3 up").shows("composer/tempo");
    phone.keys("navi");
    assertThat(tunes.draft().orElseThrow().tempo()).isEqualTo(140);
    phone.keys("navi 3 0 navi").shows("composer/bad-tempo").keys("2s 1 2 0 navi");
    assertThat(tunes.draft().orElseThrow().tempo()).isEqualTo(120);
  }

  @Test
  void playingMarksEachNoteAndEndsByItselfOrAtAKey() {
    Frame editor = composer().keys("1 2 3").frame;
    phone.keys("navi 1 500ms").shows("composer/playing");
    assertThat(phone.keys("939ms").frame).isNotEqualTo(editor);
    assertThat(phone.keys("1ms").frame).isEqualTo(editor);
    assertThat(lastSound().notes()).isEqualTo(Tune.of(SCALE).notes());
    assertThat(phone.keys("navi 1 5").frame).isEqualTo(editor);
    assertThat(lastSound()).isSameAs(Tune.SILENCE);
  }

  @Test
  void aNameIsTypedByMultiTapAndReplacesOnlyIfAgreed() {
    composer().keys("1 navi 2").shows("composer/name-empty");
    phone.keys("2 2 1s 2 0 # 3 3 9 c 4 4 4").shows("composer/name").keys("navi");
    phone.shows("composer/saved").keys("2s 2 navi 2 navi").shows("composer/replace").keys("c");
    assertThat(tunes()).containsExactly("Ba Ei:d=4,o=5,b=125:c");
    phone.keys("navi 2 navi navi");
    assertThat(tunes()).containsExactly("Ba Ei:d=4,o=5,b=125:c,d");
  }

  @Test
  void typingANameRunsNoCommand() {
    composer().keys("1 navi 2").type("grump 2 é").keys("navi");
    assertThat(tunes.tunes()).map(Ringtone::name).containsExactly("grump 2 é");
    assertThat(phone.exports).isEmpty();
  }

  @Test
  void unsavedNotesAreClearedOnlyIfAgreed() {
    composer().keys("1 navi 4").shows("composer/clear").keys("c");
    assertThat(draft()).isEqualTo("4c1");
    phone.keys("navi 4 navi").shows("composer/empty");
  }

  @Test
  void editingAnotherTunePutsTheDraftAway() {
    composer().keys("1 navi up navi 3 1").shows("composer/classic-menu").keys("2");
    phone.shows("composer/put-away").keys("2s").shows("composer/long-tune");
    assertThat(tunes()).containsExactly("Tune:d=4,o=5,b=125:c");
  }

  @Test
  void aNoteKeepsAChangeOfTempoAndPassesItOn() {
    Note slow = new Note(4, false, 60, 50);
    assertThat(NoteKeys.dotted(slow).tempo()).isEqualTo(50);
    assertThat(NoteKeys.change(slow, Key.EIGHT).tempo()).isEqualTo(50);
    assertThat(NoteKeys.change(slow, Key.HASH).tempo()).isEqualTo(50);
    assertThat(NoteKeys.enter(1, List.of(slow)).tempo()).isEqualTo(50);
  }

  @Test
  void anImportNeverTakesAnotherTunesPlace() {
    paste(SCALE).shows("composer/received");
    paste(SCALE).shows("composer/known");
    paste("scale:d=4,o=5,b=90:3c4\nA:Tempo=80:4c1").keys("2s").shows("composer/my-tunes");
    assertThat(tunes()).containsExactly(SCALE, "scale 2:d=4,o=4,b=90:3c", "A:d=4,o=5,b=80:c");
  }

  @Test
  void aLongTuneComesInPartsAndAFullOneTakesNoMore() {
    paste("L:d=32,b=900:" + "c,".repeat(501)).shows("composer/parts");
    assertThat(tunes.tunes()).map(tune -> tune.notes().size()).containsExactly(500, 1);
    phone.keys("2s navi 2 1").shows("composer/most-notes");
    assertThat(tunes.draft().orElseThrow().notes()).hasSize(500);
  }

  @Test
  void whatCannotBeKeptWholeIsRefusedWhole() {
    assertThatThrownBy(() -> paste(SCALE + "\nB::2fc")).hasMessageContaining("2fc");
    assertThatThrownBy(() -> paste("A::c\n".repeat(201))).hasMessageContaining("200 tunes");
    assertThatThrownBy(() -> paste("A:d=1,b=1:" + "c,".repeat(16))).hasMessageContaining("hour");
    assertThat(tunes()).isEmpty();
  }

  @Test
  void aFullPhoneKeepsTheDraft() {
    IntStream.range(0, 200)
        .forEach(i -> tunes.add(new Ringtone("T" + i, 90, List.of(new Note(4, false, 60)))));
    composer().keys("1 navi 2 2 navi").shows("composer/full");
    phone.keys("2s navi up navi 3 1 2").shows("composer/full");
    assertThat(draft()).isEqualTo("4c1");
  }

  @Test
  void anImportPausesTheGame() {
    phone.games(games -> games.start(BuiltInApps.SNAKE, OptionalLong.of(1))).keys("1s");
    paste(SCALE);
    assertThat(phone.storage.hasPaused("snake")).isTrue();
  }

  @Test
  void aTuneIsCopiedSavedRenamedAndErased() {
    paste(SCALE + "\nA::c").keys("2s navi 3");
    // Only the front end knows whether the clipboard took it.
    assertThat(phone.shell.top()).isInstanceOf(TuneMenu.class);
    phone.keys("4 5");
    assertThat(phone.exports).containsExactly(SCALE, "tune-scale.txt", "tune-scale.wav");
    phone.keys("6");
    phone
        .press(Key.C)
        .pass(1500)
        .release(Key.C)
        .keys("navi 2 navi")
        .shows("composer/taken")
        .keys("2s 2 2 navi navi up");
    phone.shows("composer/tune-menu-end").keys("navi").shows("composer/erase").keys("c");
    assertThat(tunes.tunes()).map(Ringtone::name).containsExactly("A", "Ab");
    phone.keys("7 navi");
    assertThat(tunes.tunes()).map(Ringtone::name).containsExactly("A");
  }

  @Test
  void theClassicsFitTheComposersOctaves() {
    assertThat(ClassicTunes.ALL).hasSize(7).allMatch(tune -> tune.toComposer().contains("Tempo"));
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void randomKeysInTonesMeetNoException(long seed) {
    Random random = new Random(seed);
    FakePhone mashed = new FakePhone();
    for (int i = 0; i < 1500; i++) {
      if (!mashed.shell.path().startsWith("2-")) {
        mashed.send(new Input.Paste("Odd:d=3,b=999:b9,c0,999p,64a#4."));
      }
      Key key = random.nextInt(4) == 0 ? Key.NAVI : Key.values()[random.nextInt(16)];
      mashed.press(key);
      mashed.pass(random.nextInt(20) == 0 ? 900 : 50).release(key);
    }
    for (Ringtone tune : mashed.storage.tuneStorage().tunes()) {
      assertThat(Ringtones.read(tune.toRtttl()).tunes()).containsExactly(tune);
    }
  }

  @Test
  void aTapMarksANoteOrMovesTheTempo() {
    composer().keys("1 2 3").click(25, 12).keys("#");
    assertThat(draft()).isEqualTo("4c1 4#d1 4e1");
    phone.click(42, 44).keys("3").click(82, 10).click(42, 44);
    assertThat(tunes.draft().orElseThrow().tempo()).isEqualTo(140);
  }

  @Test
  void aNameThatLooksLikeNotesIsListedAndCanBePastedBack() {
    composer().keys("1 navi 2").type("o=5,b=9:c,d").keys("navi");
    assertThat(tunes.tunes()).map(Ringtone::name).containsExactly("o=5,b=9:c,d");
    paste(tunes().get(0)).shows("composer/known");
  }
}
