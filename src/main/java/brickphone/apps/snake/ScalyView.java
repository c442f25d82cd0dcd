package brickphone.apps.snake;

import brickphone.api.Font;
import brickphone.api.Screen;
import brickphone.api.Sprite;
import java.util.List;

/** Draws a board of 4 px cells, with Snake II's kind of snake. */
final class ScalyView {
  /** Heading right: tail, body, bulge, head, open mouth. Then the food, and a corner. */
  private static final Sprite PARTS =
      Sprite.of(
          """
          ...........##...##...###...#......
          ...#.####.####.#.##.#.#...##..##..
          ####.#.##.####.####.###..#..#.###.
          ...........##.........##..##...##.
          """);

  private static final Sprite CREATURES =
      Sprite.of(
          """
          .####..#.#..##..#...###..#.#.####.#.##....##.##......
          #.#####...######...##.##.#.########.###..###.##.###.#
          #######..#.####.#..#####.#..#.##.#...######...###.###
          .####..#.#.#..#.#.########..#....#.....##.....#.#.#.#
          """);

  private static final Facing TAIL = Facing.of(part(0));
  private static final Facing BODY = Facing.of(part(1));
  private static final Sprite BULGE = part(2);
  private static final Facing HEAD = Facing.of(part(3));
  private static final Facing OPEN_MOUTH = Facing.of(part(4));
  private static final Sprite FOOD = part(5);

  /** Each joins the side that it is named for and the next side clockwise. */
  private static final Facing CORNER =
      new Facing(part(6).rotated().rotated(), part(6).mirrored(), part(6), part(6).rotated());

  private ScalyView() {}

  private static Sprite part(int index) {
    return PARTS.part(5 * index, 0, 4, 4);
  }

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
    Cell food = round.food();
    if (food != null) {
      screen.sprite(FOOD, left + 4 * food.x(), top + 4 * food.y());
    }
    Bonus bonus = round.bonus();
    if (bonus != null) {
      screen.sprite(creature(bonus), left + 4 * bonus.left().x(), top + 4 * bonus.left().y());
    }
    List<Body.Segment> segments = round.visibleSegments();
    for (int i = 0; i < segments.size(); i++) {
      Cell cell = segments.get(i).cell();
      screen.sprite(picture(round, segments, i), left + 4 * cell.x(), top + 4 * cell.y());
    }
  }

  private static Sprite picture(Round round, List<Body.Segment> segments, int index) {
    Body.Segment segment = segments.get(index);
    Direction in = segment.way();
    if (index == segments.size() - 1) {
      boolean hungry = round.holdsMeal(round.board().next(segment.cell(), in));
      return (hungry ? OPEN_MOUTH : HEAD).to(in);
    }
    Direction out = segments.get(index + 1).way();
    if (segment.bulges()) {
      return BULGE;
    } else if (index == 0) {
      return TAIL.to(out);
    } else if (in == out) {
      return BODY.to(in);
    }
    return CORNER.to(out.clockwise() == in.opposite() ? out : in.opposite());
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
