package brickphone.apps.snake;

import java.util.ArrayList;
import java.util.List;

/** The snake itself. */
final class Body {
  /** One cell of the snake, the way the head went into it, and whether it ate there. */
  record Segment(Cell cell, Direction way, boolean bulges) {}

  /** From the tail to the head. */
  private final List<Segment> segments = new ArrayList<>();

  private int toGrow;

  /** Lays a snake in a row, heading right. */
  Body(Cell tail, int length) {
    for (int i = 0; i < length; i++) {
      segments.add(new Segment(new Cell(tail.x() + i, tail.y()), Direction.RIGHT, false));
    }
  }

  List<Segment> segments() {
    return segments;
  }

  Segment head() {
    return segments.get(segments.size() - 1);
  }

  boolean covers(Cell cell) {
    for (Segment segment : segments) {
      if (segment.cell().is(cell)) {
        return true;
      }
    }
    return false;
  }

  /** The tail's cell is free to enter, unless the snake grows on this step. */
  boolean blocks(Cell cell) {
    return covers(cell) && (toGrow > 0 || !segments.get(0).cell().is(cell));
  }

  void move(Cell to, Direction way, boolean eats) {
    segments.add(new Segment(to, way, eats));
    if (toGrow > 0) {
      toGrow--;
    } else {
      segments.remove(0);
    }
  }

  /** Makes the tail stay for the next steps. */
  void grow(int cells) {
    toGrow += cells;
  }

  void shrinkTo(int length) {
    segments.subList(0, segments.size() - length).clear();
  }
}
