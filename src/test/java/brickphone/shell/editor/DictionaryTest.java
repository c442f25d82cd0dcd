package brickphone.shell.editor;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.shell.storage.TextList;
import brickphone.testing.FakeStorage;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DictionaryTest {
  private final FakeStorage storage = new FakeStorage();
  private final Dictionary dictionary = new Dictionary(storage);

  @Test
  void theListHasThousandsOfDifferentWords() {
    assertThat(Dictionary.COMMON)
        .map(Dictionary.Word::text)
        .hasSizeGreaterThan(3500)
        .doesNotHaveDuplicates()
        .allMatch(word -> word.matches("[A-Za-z']+"));
  }

  @Test
  void commonWordsComeFirstThenLearntOnesThenBeginnings() {
    dictionary.learn("Tif");
    assertThat(dictionary.matches("843")).startsWith("the", "tie", "tif").contains("vid");
  }

  @Test
  void noStoredWordIsEverForgotten() {
    IntStream.range(0, 10_000).forEach(i -> storage.addText(TextList.WORDS, "w" + i));
    dictionary.learn("Zyx");
    dictionary.learn("zyx");
    assertThat(storage.texts(TextList.WORDS)).hasSize(10_001).startsWith("w0").endsWith("zyx");
  }

  @Test
  void aStoredWordThatTheKeypadCannotWriteIsNeverOffered() {
    storage.addText(TextList.WORDS, "zzzж");
    assertThat(dictionary.matches("999")).doesNotContain("zzz");
  }
}
