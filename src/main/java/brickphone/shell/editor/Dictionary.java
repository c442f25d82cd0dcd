package brickphone.shell.editor;

import brickphone.shell.storage.Storage;
import brickphone.shell.storage.TextList;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** The words of predictive text: the built-in ones, and after them those that it has learnt. */
public final class Dictionary {
  static final int LONGEST_WORD = 32;
  static final int MOST_LEARNT = 1000;

  private static final List<Word> COMMON = CommonWords.all().stream().map(Word::of).toList();

  /** A word, and the digits that spell it. An apostrophe needs no key. */
  private record Word(String text, String keys) {
    static Word of(String text) {
      StringBuilder keys = new StringBuilder();
      for (int i = 0; i < text.length(); i++) {
        if (text.charAt(i) != '\'') {
          keys.append(Alphabet.keyOf(text.charAt(i)));
        }
      }
      return new Word(text, keys.toString());
    }
  }

  private final Storage storage;

  public Dictionary(Storage storage) {
    this.storage = storage;
  }

  /** Returns the words that some digits spell, and then the beginnings of longer words. */
  List<String> matches(String keys) {
    Set<String> matches = new LinkedHashSet<>();
    List<String> beginnings = new ArrayList<>();
    for (Word word : words()) {
      if (word.keys().equals(keys)) {
        matches.add(word.text());
      } else if (word.keys().startsWith(keys)) {
        beginnings.add(word.text().replace("'", "").substring(0, keys.length()));
      }
    }
    matches.addAll(beginnings);
    return List.copyOf(matches);
  }

  /** Learns the new words in a text. Past the limit, the oldest are forgotten. */
  public void learn(String text) {
    for (String written : text.toLowerCase(Locale.ROOT).split("[^a-zß-öø-ÿ']+", -1)) {
      String word = written.replaceAll("^'+|'+$", "");
      if (word.length() > 1
          && word.length() <= LONGEST_WORD
          && words().stream().noneMatch(known -> known.text().equalsIgnoreCase(word))) {
        storage.addText(TextList.WORDS, word);
      }
    }
    List<String> learnt = storage.texts(TextList.WORDS);
    for (int i = 0; i < learnt.size() - MOST_LEARNT; i++) {
      storage.removeText(TextList.WORDS, learnt.get(i));
    }
  }

  private List<Word> words() {
    // The user can edit the file, so it may hold words that the keypad can't write.
    Stream<Word> learnt =
        storage.texts(TextList.WORDS).stream()
            .map(Word::of)
            .filter(word -> word.keys().indexOf('-') < 0);
    return Stream.concat(COMMON.stream(), learnt).toList();
  }
}
