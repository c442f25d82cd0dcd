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
