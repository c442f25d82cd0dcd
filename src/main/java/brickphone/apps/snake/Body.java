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

  /** Lays a snake in a straight line. */
  Body(Cell tail, Direction way, int length) {
    for (Cell cell = tail; segments.size() < length; cell = cell.plus(way)) {
      segments.add(new Segment(cell, way, false));
    }
  }

  Body(Body original) {
    segments.addAll(original.segments);
    toGrow = original.toGrow;
  }

  int length() {
    return segments.size();
  }

  /** Returns the length that the snake will have once it has grown by all its meals. */
  int fullLength() {
    return length() + toGrow;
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
