package brickphone.web.layout;

/** A rectangle whose sides need not fall on whole pixels. */
public record Box(double x, double y, double width, double height) {
  static Box between(double left, double top, double right, double bottom) {
    return new Box(left, top, right - left, bottom - top);
  }

  double right() {
    return x + width;
  }

  double bottom() {
    return y + height;
  }

  Box union(Box other) {
    return between(
        Math.min(x, other.x),
        Math.min(y, other.y),
        Math.max(right(), other.right()),
        Math.max(bottom(), other.bottom()));
  }

  Box grown(double margin) {
    return between(x - margin, y - margin, right() + margin, bottom() + margin);
  }

  /** Returns the zoom at which this just fits a size. */
  double zoomToFit(double across, double down) {
    return Math.min(across / width, down / height);
  }
}
