import brickphone.api.Key;

/** The rules: one try at one level. It knows nothing of time, pictures or sound. */
class Puzzle {
  static final int COLUMNS = 12, ROWS = 6;

  private final Tile[][] tiles = new Tile[ROWS][COLUMNS];
  int x, y, fishLeft;

  Puzzle(Level level) {
    for (int row = 0; row < ROWS; row++) {
      for (int column = 0; column < COLUMNS; column++) {
        char letter = level.rows().get(row).charAt(column);
        if (letter == 'P') {
          x = column;
          y = row;
        }
        tiles[row][column] = letter == 'P' ? Tile.ICE : Tile.of(letter);
        fishLeft += tiles[row][column] == Tile.FISH ? 1 : 0;
      }
    }
  }

  Tile at(int column, int row) {
    if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS) {
      return Tile.SEA;
    }
    Tile tile = tiles[row][column];
    return tile == Tile.SHUT_IGLOO && fishLeft == 0 ? Tile.OPEN_IGLOO : tile;
  }

  boolean isBlocked(Key way) {
    Tile ahead = at(x + way.dx(), y + way.dy());
    return ahead == Tile.ROCK || ahead == Tile.SHUT_IGLOO;
  }

  /** Moves the penguin by one square, and returns what it finds there. */
  Tile step(Key way) {
    if (at(x, y) == Tile.CRACK) {
      tiles[y][x] = Tile.SEA;
    }
    x += way.dx();
    y += way.dy();
    Tile found = at(x, y);
    if (found == Tile.FISH) {
      tiles[y][x] = Tile.ICE;
      fishLeft--;
    }
    return found;
  }
}
