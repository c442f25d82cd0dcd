package brickphone.core;

import brickphone.api.Screen;
import brickphone.api.Sprite;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One picture on the 84×48 screen. Immutable. */
public final class Frame {
  public static final Frame BLANK = new Frame(new long[Screen.WIDTH]);

  private final long[] columns;

  Frame(long[] columns) {
    this.columns = columns;
  }

  /** Returns the picture that a drawing leaves on a cleared screen. */
  public static Frame drawn(Consumer<Screen> drawing) {
    Canvas canvas = new Canvas();
    drawing.accept(canvas);
    return canvas.toFrame();
  }

  /** Reads 48 rows of {@code #} and {@code .}. */
  public static Frame of(String art) {
    return drawn(screen -> screen.sprite(Sprite.of(art), 0, 0));
  }

  /** Asks for each {@link #column} in turn. */
  public static Frame ofColumns(IntToLongFunction columns) {
    return new Frame(IntStream.range(0, Screen.WIDTH).mapToLong(columns).toArray());
  }

  public boolean isDark(int x, int y) {
    return (columns[x] >>> y & 1) != 0;
  }

  /** Returns one column, in which bit y is set where the pixel is dark. */
  public long column(int x) {
    return columns[x];
  }

  /** Draws this picture's dark pixels. */
  public void drawOn(Screen screen) {
    for (int x = 0; x < Screen.WIDTH; x++) {
      for (long rest = columns[x]; rest != 0; rest &= rest - 1) {
        screen.pixel(x, Long.numberOfTrailingZeros(rest));
      }
    }
  }

  /** Returns the 504 bytes of the LCD's own memory: six banks of 84, with bit 0 on top. */
  public byte[] toBytes() {
    byte[] bytes = new byte[Screen.WIDTH * Screen.HEIGHT / 8];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) (columns[i % Screen.WIDTH] >>> (i / Screen.WIDTH * 8));
    }
    return bytes;
  }

  /** Returns this picture as text, with + where only it is dark and - where only the other is. */
  public String differenceFrom(Frame expected) {
    StringBuilder text = new StringBuilder();
    for (int y = 0; y < Screen.HEIGHT; y++) {
      for (int x = 0; x < Screen.WIDTH; x++) {
        text.append(".-+#".charAt((isDark(x, y) ? 2 : 0) + (expected.isDark(x, y) ? 1 : 0)));
      }
      text.append('\n');
    }
    return text.toString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Frame frame && Arrays.equals(columns, frame.columns);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(columns);
  }

  /** Returns 48 rows of {@code #} and {@code .}. */
  @Override
  public String toString() {
    return differenceFrom(this);
  }
}
