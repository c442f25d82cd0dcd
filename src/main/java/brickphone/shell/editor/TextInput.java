package brickphone.shell.editor;

import java.util.ArrayList;
import java.util.List;

/**
 * A text with its cursor, and what the keys do to it. The letter being tapped, or the word being
 * predicted, is <em>pending</em>: it stands before the cursor, and may still change.
 */
final class TextInput {
  private final StringBuilder text;
  private final int limit;
  private int cursor;
  private int pendingStart;
  private LetterCase letterCase = LetterCase.LOWER;

  /** The digits that gave what is pending, and all that they could stand for. */
  private String keys = "";

  private List<String> choices = List.of();
  private int choice;
  private boolean predicting;
  private boolean unknown;

  /** A text that is over the limit already stays whole. */
  TextInput(String text, int limit) {
    this.text = new StringBuilder(text);
    this.limit = limit;
    moveTo(text.length());
  }

  /** Multi-tap: starts a letter, or changes it if the key is the same. */
  void tap(int digit) {
    if (isTapping(digit)) {
      choose((choice + 1) % choices.size());
    } else {
      settle();
      offer("" + digit, Alphabet.on(digit).chars().mapToObj(c -> "" + (char) c).toList());
    }
  }

  /** Predictive text: adds a key to the word. One that leads to no word makes it unknown. */
  void predict(int digit, Dictionary dictionary) {
    if (!predicting) {
      settle();
      if (takeStopAsApostrophe(digit, dictionary)) {
        return;
      }
    }
    if (!unknown) {
      boolean found = offer(keys + digit, dictionary.matches(keys + digit));
      predicting = isPending();
      unknown = predicting && !found;
    }
  }

  /** A 1 after a word gives a full stop. If a letter follows, it may have been an apostrophe. */
  private boolean takeStopAsApostrophe(int digit, Dictionary dictionary) {
    int stop = cursor - 1;
    int start = stop;
    while (start > 0 && Alphabet.keyOf(text.charAt(start - 1)) > 1) {
      start--;
    }
    if (start == stop || text.charAt(stop) != '.') {
      return false;
    }
    String stem = text.substring(start, stop);
    String wordKeys = Alphabet.keysOf(stem) + 1 + digit;
    List<String> words = new ArrayList<>(dictionary.matches(wordKeys));
    if (words.isEmpty() && digit == Alphabet.keyOf('s')) {
      words.add(stem + "'s");
    }
    if (words.isEmpty() || room() == 0) {
      return false;
    }
    if (letterCase == LetterCase.LOWER && Character.isUpperCase(stem.charAt(0))) {
      letterCase = LetterCase.CAPITALISED;
    }
    pendingStart = start;
    predicting = offer(wordKeys, words);
    return true;
  }

  /** Shows the next match. After the last the word is unknown, and then they come round again. */
  void nextMatch() {
    if (unknown) {
      choose(0);
    } else if (choice + 1 < choices.size()) {
      choose(choice + 1);
    } else {
      unknown = true;
    }
  }

  void nextCase() {
    if (!predicting) {
      settle();
    }
    letterCase = letterCase.next();
    if (predicting) {
      choose(choice);
    }
  }

  /** Inserts characters, if they all fit. */
  void insert(String characters) {
    settle();
    if (characters.length() <= room()) {
      text.insert(cursor, characters);
      moveTo(cursor + characters.length());
    }
  }

  /** Puts a word in the place of all from an index to the cursor. */
  void replaceFrom(int start, String word) {
    text.replace(start, cursor, word);
    moveTo(start + word.length());
  }

  /** Takes back the last key of a predicted word, or else erases a character. */
  void erase(Dictionary dictionary) {
    if (unknown) {
      unknown = false;
      return;
    }
    String fewer = keys.substring(0, Math.max(0, keys.length() - 1));
    if (keys.length() == 1) {
      dropPending();
    } else if (fewer.isEmpty() || !offer(fewer, dictionary.matches(fewer))) {
      int end = cursor;
      move(-1);
      text.delete(cursor, end);
    }
  }

  void clear() {
    text.setLength(0);
    moveTo(0);
  }

  void dropPending() {
    text.delete(pendingStart, cursor);
    cursor = pendingStart;
    endPending();
  }

  void settle() {
    if (isPending()) {
      moveTo(cursor);
    }
  }

  /** Moves the cursor a character back (-1) or on (1). */
  void move(int direction) {
    boolean atEnd = cursor == (direction < 0 ? 0 : text.length());
    moveTo(atEnd ? cursor : text.toString().offsetByCodePoints(cursor, direction));
  }

  void moveTo(int index) {
    cursor = index;
    endPending();
    letterCase = caseAtCursor();
  }

  /** Returns the case of the letter after the one that is pending. */
  LetterCase nextLettersCase() {
    return isPending() ? caseAtCursor() : letterCase;
  }

  /** A sentence starts with a capital, unless all are capitals. */
  private LetterCase caseAtCursor() {
    if (letterCase == LetterCase.UPPER) {
      return letterCase;
    }
    boolean sentence = text.substring(0, cursor).matches(" *|.*[.?!] +");
    return sentence ? LetterCase.CAPITALISED : LetterCase.LOWER;
  }

  private void endPending() {
    pendingStart = cursor;
    keys = "";
    predicting = false;
    unknown = false;
  }

  /** Makes the first of some choices pending, and returns false if none fits. */
  private boolean offer(String newKeys, List<String> all) {
    int space = room() + cursor - pendingStart;
    List<String> fitting = all.stream().filter(one -> one.length() <= space).toList();
    if (!fitting.isEmpty()) {
      keys = newKeys;
      choices = fitting;
      choose(0);
    }
    return !fitting.isEmpty();
  }

  private void choose(int index) {
    choice = index;
    unknown = false;
    text.replace(pendingStart, cursor, letterCase.apply(choices.get(index)));
    cursor = pendingStart + choices.get(index).length();
  }

  String text() {
    return text.toString();
  }

  int cursor() {
    return cursor;
  }

  int pendingStart() {
    return pendingStart;
  }

  int room() {
    return Math.max(0, limit - text.length());
  }

  int limit() {
    return limit;
  }

  LetterCase letterCase() {
    return letterCase;
  }

  boolean isPending() {
    return !keys.isEmpty();
  }

  boolean isTapping(int digit) {
    return !predicting && keys.equals("" + digit);
  }

  boolean isPredicting() {
    return predicting;
  }

  boolean isUnknown() {
    return unknown;
  }
}
