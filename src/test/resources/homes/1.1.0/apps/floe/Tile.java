/** What lies on one square. The first six are in the order of tiles.png. */
enum Tile {
  ROCK('#'),
  SNOW('*'),
  CRACK('x'),
  FISH('f'),
  SHUT_IGLOO('H'),
  OPEN_IGLOO('O'),
  ICE('.'),
  SEA('~');

  private final char letter;

  Tile(char letter) {
    this.letter = letter;
  }

  static Tile of(char letter) {
    for (Tile tile : values()) {
      if (tile.letter == letter) {
        return tile;
      }
    }
    throw new IllegalArgumentException("No tile has the letter " + letter);
  }
}
