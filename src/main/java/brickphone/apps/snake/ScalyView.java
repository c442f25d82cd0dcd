package brickphone.apps.snake;

import brickphone.api.Font;
import brickphone.api.Screen;
import brickphone.api.Sprite;
import org.jspecify.annotations.Nullable;

/** Draws a board of 4 px cells, with Snake II's kind of snake. */
final class ScalyView {
  static final SnakeSprites SNAKE =
      new SnakeSprites(
          """
          ...........##...##...###.....
          ...#.####.####.#.##.#.#..##..
          ####.#.##.####.####.###..###.
          ...........##.........##..##.
          """);

  private static final Sprite FOOD =
      Sprite.of(
          """
          ..#.
          .##.
          #..#
          .##.
          """);

  private static final Sprite CREATURES =
      Sprite.of(
          """
          .####..#.#..##..#...###..#.#.####.#.##....##.##......
          #.#####...######...##.##.#.########.###..###.##.###.#
          #######..#.####.#..#####.#..#.##.#...######...###.###
          .####..#.#.#..#.#.########..#....#.....##.....#.#.#.#
          """);

  private ScalyView() {}

  private static Sprite creature(Bonus bonus) {
    return CREATURES.part(9 * bonus.creature(), 0, 8, 4);
  }

  /** Draws the score, and any bonus with its countdown, above a line. */
  static void drawBar(Round round, Screen screen) {
    screen.text(Font.SMALL, padded(round.score(), 4), 1, 0);
    screen.fill(0, 6, Screen.WIDTH, 1);
    Bonus bonus = round.bonus();
    if (bonus != null) {
      screen.sprite(creature(bonus), 66, 1);
      screen.text(Font.SMALL, padded(bonus.countdown(), 2), 76, 0);
    }
  }

  private static String padded(int number, int digits) {
    String text = Integer.toString(number);
    return "0".repeat(Math.max(0, digits - text.length())) + text;
  }

  static void drawBoard(Round round, Screen screen, int left, int top) {
    drawWalls(round.board().walls(), screen, left, top);
    drawFood(round.food(), screen, left, top);
    Bonus bonus = round.bonus();
    if (bonus != null) {
      screen.sprite(creature(bonus), left + 4 * bonus.left().x(), top + 4 * bonus.left().y());
    }
    SNAKE.draw(round.visibleSegments(), round.facesMeal(), screen, left, top);
  }

  static void drawFood(@Nullable Cell food, Screen screen, int left, int top) {
    if (food != null) {
      screen.sprite(FOOD, left + 4 * food.x(), top + 4 * food.y());
    }
  }

  /** Draws the edge of a board that wraps. */
  static void dotted(Screen screen, int left, int top, int width, int height) {
    for (int x = 0; x < width; x++) {
      for (int y = 0; y < height; y += x == 0 || x == width - 1 ? 1 : height - 1) {
        // Each side is counted from the nearer corner, so that all four corners are alike.
        if ((Math.min(x, width - 1 - x) + Math.min(y, height - 1 - y)) % 3 == 0) {
          screen.pixel(left + x, top + y);
        }
      }
    }
  }

  private static void drawWalls(Sprite walls, Screen screen, int left, int top) {
    for (int y = 0; y < walls.height(); y++) {
      for (int x = 0; x < walls.width(); x++) {
        if (walls.isDark(x, y)) {
          screen.fill(left + 4 * x + 1, top + 4 * y + 1, walls.isDark(x + 1, y) ? 4 : 2, 2);
          screen.fill(left + 4 * x + 1, top + 4 * y + 1, 2, walls.isDark(x, y + 1) ? 4 : 2);
        }
      }
    }
  }
}
