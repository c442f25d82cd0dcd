package brickphone.render.lcd;

/** An area of a picture, in pixels. It stands in for AWT's rectangle, which a browser lacks. */
public record Rect(int x, int y, int width, int height) {
  public static final Rect EMPTY = new Rect(0, 0, 0, 0);

  public int right() {
    return x + width;
  }

  public int bottom() {
    return y + height;
  }

  public boolean isEmpty() {
    return width <= 0 || height <= 0;
  }

  public Rect moved(int right, int down) {
    return new Rect(x + right, y + down, width, height);
  }

  public boolean contains(int pointX, int pointY) {
    return pointX >= x && pointX < right() && pointY >= y && pointY < bottom();
  }

  /** Returns what the two have in common, which may be empty. */
  public Rect intersection(Rect other) {
    int left = Math.max(x, other.x);
    int top = Math.max(y, other.y);
    return new Rect(
        left,
        top,
        Math.min(right(), other.right()) - left,
        Math.min(bottom(), other.bottom()) - top);
  }

  public Rect union(Rect other) {
    int left = Math.min(x, other.x);
    int top = Math.min(y, other.y);
    return new Rect(
        left,
        top,
        Math.max(right(), other.right()) - left,
        Math.max(bottom(), other.bottom()) - top);
  }

  /** Returns whether the two overlap, or have a gap of less than so many pixels. */
  public boolean isNear(Rect other, int gap) {
    return other.x < right() + gap
        && x < other.right() + gap
        && other.y < bottom() + gap
        && y < other.bottom() + gap;
  }
}
