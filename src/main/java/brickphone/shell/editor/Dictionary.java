package brickphone.shell.editor;

import brickphone.shell.storage.Storage;
import brickphone.shell.storage.TextList;
import brickphone.text.BundledText;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The words of predictive text: the built-in ones, and after them those that were spelt. */
final class Dictionary {
  static final int LONGEST_WORD = 32;

  /** Commonest first, as judged for short messages. The rarer half is in alphabetical order. */
  static final List<Word> COMMON =
      Stream.of(BundledText.read(Dictionary.class, "words.txt").strip().split("\\s+", -1))
          .map(Word::of)
          .toList();

  /** A word and the digits that spell it, with a 1 for each apostrophe and without. */
  record Word(String text, String keys, String letterKeys) {
    static Word of(String text) {
      String keys = Alphabet.keysOf(text);
      return new Word(text, keys, keys.replace("1", ""));
    }
  }

  private final Storage storage;
  private @Nullable List<Word> words;

  Dictionary(Storage storage) {
    this.storage = storage;
  }

  /** Returns the words that some digits spell, and then the beginnings of longer words. */
  List<String> matches(String keys) {
    Set<String> matches = new LinkedHashSet<>();
    List<String> beginnings = new ArrayList<>();
    boolean apostrophes = keys.contains("1");
    for (Word word : words()) {
      String spelling = apostrophes ? word.keys() : word.letterKeys();
      if (spelling.equals(keys)) {
        matches.add(word.text());
      } else if (spelling.startsWith(keys)) {
        String text = apostrophes ? word.text() : word.text().replace("'", "");
        beginnings.add(text.substring(0, keys.length()));
      }
    }
    matches.addAll(beginnings);
    return List.copyOf(matches);
  }

  /** Learns a word that was spelt, unless it is known. No word is ever forgotten. */
  void learn(String spelt) {
    String word = spelt.toLowerCase(Locale.ROOT);
    if (words().stream().noneMatch(known -> known.text().equalsIgnoreCase(word))) {
      storage.addText(TextList.WORDS, word);
      words = null;
    }
  }

  private List<Word> words() {
    if (words == null) {
      // The user can edit the file, so it may hold words that the keypad can't write.
      Stream<Word> learnt =
          storage.texts(TextList.WORDS).stream()
              .map(word -> Word.of(Alphabet.clean(word)))
              .filter(word -> word.keys().indexOf('-') < 0);
      words = Stream.concat(COMMON.stream(), learnt).toList();
    }
    return words;
  }
}
