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
    assertThat(CommonWords.all())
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
  void theOldestLearntWordIsForgottenAtTheLimit() {
    IntStream.range(0, 1000).forEach(i -> storage.addText(TextList.WORDS, "w" + i));
    dictionary.learn("zyx " + "z".repeat(33));
    assertThat(storage.texts(TextList.WORDS)).hasSize(1000).startsWith("w1").endsWith("zyx");
  }

  @Test
  void aStoredWordThatTheKeypadCannotWriteIsNeverOffered() {
    storage.addText(TextList.WORDS, "zzzж");
    assertThat(dictionary.matches("999")).doesNotContain("zzz");
  }
}
