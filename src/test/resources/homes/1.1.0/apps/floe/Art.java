import brickphone.api.*;
import java.util.ArrayList;
import java.util.List;

/** All the drawing. The floe lies under a status row. */
class Art {
  static final int SIZE = 7, TOP = 6;

  private final List<Sprite> tiles = new ArrayList<>();
  private final Sprite standing, sliding;

  Art(Phone phone) {
    Sprite sheet = phone.picture("tiles.png");
    for (int x = 0; x < sheet.width(); x += SIZE) {
      tiles.add(sheet.part(x, 0, SIZE, SIZE));
    }
    sliding = tiles.remove(7);
    standing = tiles.remove(6);
  }

  static void title(Screen screen, Phone phone) {
    int step = (int) (phone.now().toMillis() / 250);
    screen.circle(75, 7, 4);
    screen.text(Font.LARGE, "Floe", 38, 13);
    screen.dither(0, 30, Screen.WIDTH, 6, 25);
    screen.dither(0, 36, Screen.WIDTH, 12, 50);
    int bob = step % 4 < 2 ? 0 : 1;
    screen.clear(3, 33 + bob, 34, 9);
    screen.rect(3, 33 + bob, 34, 9);
    screen.line(3, 38 + bob, 36, 38 + bob);
    solid(screen, phone.picture("penguin.png"), 10, 14 + bob);
  }

  void floe(Screen screen, Puzzle puzzle) {
    for (int row = 0; row < Puzzle.ROWS; row++) {
      for (int column = 0; column < Puzzle.COLUMNS; column++) {
        Tile tile = puzzle.at(column, row);
        if (tile == Tile.SEA) {
          screen.dither(column * SIZE, TOP + row * SIZE, SIZE, SIZE, 50);
        } else if (tile != Tile.ICE) {
          screen.sprite(tiles.get(tile.ordinal()), column * SIZE, TOP + row * SIZE);
        }
      }
    }
  }

  /** Draws the penguin on its square, or some pixels along its way to the next. */
  void penguin(Screen screen, Puzzle puzzle, Key way, int pixels) {
    Sprite pose =
        switch (way) {
          case SIX -> sliding;
          case FOUR -> sliding.mirrored();
          case EIGHT -> sliding.rotated();
          case TWO -> sliding.mirrored().rotated();
          default -> standing;
        };
    int x = puzzle.x * SIZE + way.dx() * pixels;
    solid(screen, pose, x, TOP + puzzle.y * SIZE + way.dy() * pixels);
  }

  void ripples(Screen screen, Puzzle puzzle, int radius) {
    for (int ring = radius; ring > 0; ring -= 5) {
      screen.circle(puzzle.x * SIZE + SIZE / 2, TOP + puzzle.y * SIZE + SIZE / 2, ring);
    }
  }

  void status(Screen screen, String left, String right) {
    screen.clear(0, 0, Screen.WIDTH, TOP);
    screen.text(Font.SMALL, left, 1, 0);
    screen.text(Font.SMALL, right, Screen.WIDTH - 1 - Font.SMALL.width(right), 0);
  }

  void card(Screen screen, String heading, String text) {
    screen.centered(Font.BOLD, heading, 2);
    screen.invert(0, 0, Screen.WIDTH, 11);
    List<String> lines = Font.THIN.wrap(text, Screen.WIDTH - 4);
    for (int i = 0; i < lines.size(); i++) {
      screen.centered(Font.THIN, lines.get(i), 27 - 9 * lines.size() / 2 + 9 * i);
    }
    screen.dither(0, 43, Screen.WIDTH, 5, 50);
  }

  /** Draws a sprite so that nothing shows through its light parts. */
  private static void solid(Screen screen, Sprite sprite, int x, int y) {
    screen.erase(sprite.mask(), x, y);
    screen.sprite(sprite, x, y);
  }
}
