package brickphone.shell.editor;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.controls.Action;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.session.FakePhone;
import brickphone.session.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TextEditorTest {
  private final FakePhone phone = new FakePhone();
  private final List<String> names = new ArrayList<>();

  private TextEditor open(String text) {
    TextEditor editor = new NameEditor(phone.shell, "Name", text, 60, names::add);
    phone.games(unused -> phone.shell.open(editor));
    return editor;
  }

  @ParameterizedTest
  @CsvSource({
    "4 4 3 3 5 5 5 1s 5 5 5 6 6 6, Hello",
    "4 4 899ms 4, I",
    "4 4 900ms 4, Hg",
    "2 down 2, Aa",
    "2 1 0 2 0 2 1 1 1 1, A. A a!",
    "# 2 3 # 4 # 5 6, ADgJm",
    "2 2 2 2 2, Ä",
    "# 9 9 9 9 9 9 9, ÿ",
    "5 5 5 5 5, J",
    "2 3 4 up up 5 down c, Ajg",
    "2 up up c 3, DA",
    "2 3 c c 4, G",
    "* 6 6 6 navi * down 4 5 * c, ?("
  })
  void theKeypadWritesByMultiTap(String keys, String text) {
    TextEditor editor = open("");
    phone.keys(keys);
    assertThat(editor.text()).isEqualTo(text);
  }

  @Test
  void aHeldKeyGivesItsDigitOrRepeats() {
    TextEditor editor = open("abcdef");
    phone.keys("2").press(Key.SEVEN).pass(2000).release(Key.SEVEN);
    assertThat(editor.text()).isEqualTo("abcdefa7");
    phone.press(Key.SCROLL_UP).pass(800).release(Key.SCROLL_UP).type("-");
    assertThat(editor.text()).isEqualTo("abc-defa7");
    phone.press(Key.C).pass(5000).release(Key.C).keys("c 20s");
    assertThat(editor.text()).isEqualTo("abcdefa7");
    assertThat(phone.shell.top()).isSameAs(editor);
    assertThat(phone.shell.deadline()).isEqualTo(Game.NEVER);
  }

  @Test
  void theKeyboardTypesAndItsArrowsMove() {
    open("");
    phone.type("wasd 12*#,.").tap(Action.LEFT).tap(Action.LEFT).tap(Action.RIGHT).type("gr");
    phone.tap(Action.SELECT);
    assertThat(names).containsExactly("wasd 12*#,gr.");
    assertThat(phone.exports).isEmpty();
  }

  @Test
  void escCancelsAndABlankNameIsNoName() {
    open("Kept");
    phone.tap(Action.BACK).shows("shell/idle");
    open(" ");
    phone.keys("navi").shows("shell/idle");
    assertThat(names).isEmpty();
  }

  @Test
  void aPasteIsMadePlainAndSaysWhatItLeftOut() {
    TextEditor editor = open("");
    phone.send(new Input.Paste("“It’s”\nж ok"));
    assertThat(editor.text()).isEqualTo("\"It's\"  ok");
    assertThat(phone.news).containsExactly("The phone's fonts have no \"ж\", so it is left out.");
  }

  @Test
  void aFullTextTakesNoMoreAndSaysSo() {
    TextEditor editor = open("x".repeat(59));
    phone.keys("2 2 3").type("y");
    assertThat(editor.text()).isEqualTo("x".repeat(59) + "b");
    assertThat(phone.hint).startsWith("Full, at 60 characters");
  }

  @Test
  void anImportedNameStaysWholeAndIsErasedByTheCharacter() {
    TextEditor editor = open("ж".repeat(70) + "🎵");
    phone.keys("c");
    assertThat(editor.text()).isEqualTo("ж".repeat(70));
  }

  @Test
  void theMousePlacesTheCursorAndPicksASymbol() {
    TextEditor editor = open("Meet me at the station at noon, by the big clock");
    phone.shows("editor/scrolled").click(0, 12).shows("editor/cursor").keys("*");
    phone.shows("editor/symbols").click(55, 32).click(83, 35).type("!");
    assertThat(editor.text()).isEqualTo("Meet me at the £station at noon, by the big clock!");
  }

  @ParameterizedTest
  @EnumSource(names = {"THIN", "BOLD"})
  void allOfLatin1CanBeWrittenAndEachCharacterLooksDifferent(Font font) {
    List<Integer> alphabet =
        IntStream.range(0, 0x10000).filter(c -> Alphabet.has((char) c)).boxed().toList();
    assertThat(alphabet)
        .containsAll(IntStream.rangeClosed(' ', '~').boxed().toList())
        .containsAll(IntStream.rangeClosed('¡', 'ÿ').boxed().toList())
        .hasSize(95 + 95 + "€…".length());
    assertThat(alphabet)
        .map(c -> Frame.drawn(screen -> screen.text(font, Character.toString(c), 0, 0)))
        .doesNotHaveDuplicates();
  }

  @Test
  void aPasteFromAMacOrAWordProcessorReadsLikeTyping() {
    TextEditor editor = open("");
    phone.send(new Input.Paste("\uFEFFCafe\u0301 at 7:30\u202FPM\r\n„ﬁne“\u200B…"));
    assertThat(editor.text()).isEqualTo("Café at 7:30 PM \"fine\"…");
    assertThat(phone.news).isEmpty();
  }

  @Test
  void aHalfTypedNameWaitsForItsOwnEditorUntilItIsTaken() {
    open("Old");
    phone.type("er").tap(Action.BACK);
    assertThat(open("Other").text()).isEqualTo("Other");
    assertThat(open("Old").text()).isEqualTo("Older");
    phone.keys("navi");
    assertThat(names).containsExactly("Older");
    assertThat(open("Old").text()).isEqualTo("Old");
  }
}
