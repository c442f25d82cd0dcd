import java.util.ArrayList;
import java.util.List;

/**
 * One block of levels.txt: a hint, the fewest moves that solve it, and six rows of twelve tiles.
 * {@link Tile} has their letters, and P is the penguin.
 */
record Level(String hint, int par, List<String> rows) {
  static List<Level> readAll(String text) {
    List<Level> levels = new ArrayList<>();
    for (String block : text.strip().split("\n\\s*\n")) {
      List<String> lines = block.lines().map(String::strip).toList();
      int par = Integer.parseInt(lines.get(1).substring("par ".length()));
      levels.add(new Level(lines.get(0), par, lines.subList(2, lines.size())));
    }
    return levels;
  }
}
