package brickphone.shell.editor;

/** How the keypad's next letters are written. The # key goes through these in turn. */
enum LetterCase {
  LOWER("abc"),
  CAPITALISED("Abc"),
  UPPER("ABC");

  final String label;

  LetterCase(String label) {
    this.label = label;
  }

  LetterCase next() {
    return values()[(ordinal() + 1) % values().length];
  }

  String apply(String word) {
    char[] letters = word.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      if (this == UPPER || (this == CAPITALISED && i == 0)) {
        letters[i] = Alphabet.capital(letters[i]);
      }
    }
    return new String(letters);
  }
}
