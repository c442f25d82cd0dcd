package brickphone.apps.snake;

import brickphone.api.Screen;
import brickphone.api.Sprite;
import java.util.List;

/** Draws a board of 2 px cells: a solid head, notched segments, and a ring round the food. */
final class TinyView {
  private static final Facing SEGMENT = Facing.of(Sprite.of("##\n#."));

  private static final Sprite RING =
      Sprite.of(
          """
          .##.
          #..#
          #..#
          .##.
          """);

  private TinyView() {}

  static void drawBoard(Round round, Screen screen, int left, int top) {
    Cell food = round.food();
    if (food != null) {
      screen.sprite(RING, left + 2 * food.x() - 1, top + 2 * food.y() - 1);
    }
    List<Body.Segment> segments = round.visibleSegments();
    for (int i = 0; i < segments.size(); i++) {
      int x = left + 2 * segments.get(i).cell().x();
      int y = top + 2 * segments.get(i).cell().y();
      if (i == segments.size() - 1) {
        screen.fill(x, y, 2, 2);
      } else {
        screen.sprite(SEGMENT.to(segments.get(i + 1).way()), x, y);
      }
    }
  }
}
