package brickphone.apps.snake;

import brickphone.api.Screen;
import brickphone.api.Sprite;
import java.util.List;

/** The look of a snake whose cells are 4 px. */
final class SnakeSprites {
  final Facing body;
  private final Facing tail;
  private final Sprite bulge;
  private final Facing head;
  private final Facing openMouth;

  /** Each joins the side that it is named for and the next side clockwise. */
  private final Facing corner;

  /** Reads the parts, a pixel apart and heading right: tail, body, bulge, head, mouth, corner. */
  SnakeSprites(String art) {
    Sprite parts = Sprite.of(art);
    tail = Facing.of(parts.part(0, 0, 4, 4));
    body = Facing.of(parts.part(5, 0, 4, 4));
    bulge = parts.part(10, 0, 4, 4);
    head = Facing.of(parts.part(15, 0, 4, 4));
    openMouth = Facing.of(parts.part(20, 0, 4, 4));
    Sprite bend = parts.part(25, 0, 4, 4);
    corner = new Facing(bend.rotated().rotated(), bend.mirrored(), bend, bend.rotated());
  }

  /** Draws segments on a board whose top left is given. A hungry snake has its mouth open. */
  void draw(List<Body.Segment> segments, boolean hungry, Screen screen, int left, int top) {
    for (int i = 0; i < segments.size(); i++) {
      Cell cell = segments.get(i).cell();
      screen.sprite(picture(segments, i, hungry), left + 4 * cell.x(), top + 4 * cell.y());
    }
  }

  private Sprite picture(List<Body.Segment> segments, int index, boolean hungry) {
    Body.Segment segment = segments.get(index);
    Direction in = segment.way();
    if (index == segments.size() - 1) {
      return (hungry ? openMouth : head).to(in);
    }
    Direction out = segments.get(index + 1).way();
    if (segment.bulges()) {
      return bulge;
    } else if (index == 0) {
      return tail.to(out);
    } else if (in == out) {
      return body.to(in);
    }
    return corner.to(out.clockwise() == in.opposite() ? out : in.opposite());
  }
}
