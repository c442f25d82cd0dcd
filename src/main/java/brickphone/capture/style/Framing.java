package brickphone.capture.style;

import brickphone.render.lcd.Rect;
import brickphone.text.BadInputException;
import brickphone.text.Spelling;
import java.util.Arrays;
import java.util.function.ObjIntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What lies round the screen or the phone in a capture.
 *
 * @param margin in pixels of the file, on every side
 * @param shape the width divided by the height, or {@link #OWN_SHAPE}
 * @param background opaque ARGB, {@link #TRANSPARENT}, or null for the picture's default
 */
public record Framing(int margin, double shape, @Nullable Integer background) {
  public static final double OWN_SHAPE = 0;
  public static final int TRANSPARENT = 0;
  public static final Framing NONE = new Framing(0, OWN_SHAPE, null);

  private static final int LONGEST_SIDE = 16_000;
  private static final int MOST_MEGAPIXELS = 25;
  private static final String SIDE = "(\\d{1,9}(?:\\.\\d{1,9})?)";
  private static final Pattern SHAPE = Pattern.compile(SIDE + " ?[:xX×/] ?" + SIDE);

  /** The size of a file, and where the picture and any caption are in it. */
  public record Layout(int width, int height, Rect picture, Caption.@Nullable Band caption) {
    /** Paints the caption, if there is one, as rectangles of ARGB. */
    public void paintCaption(ObjIntConsumer<Rect> fill) {
      if (caption != null) {
        caption.paint(fill);
      }
    }

    /** Fills an area of a file's palette indices. */
    void fill(byte[] pixels, Rect area, byte index) {
      for (int y = area.y(); y < area.bottom(); y++) {
        Arrays.fill(pixels, y * width + area.x(), y * width + area.right(), index);
      }
    }
  }

  /** Reads a shape such as {@code 16:9}. An error is a {@link BadInputException}. */
  public static double parseShape(String text) {
    Matcher sides = SHAPE.matcher(text.strip());
    double shape =
        sides.matches()
            ? Double.parseDouble(sides.group(1)) / Double.parseDouble(sides.group(2))
            : 0;
    if (shape == 0 || !Double.isFinite(shape)) {
      throw new BadInputException(
          Spelling.quote(text) + " is not a shape. Write width:height, as in 1:1, 16:9 or 9:16.");
    }
    return shape;
  }

  public Framing withBackground(@Nullable Integer argb) {
    return new Framing(margin, shape, argb);
  }

  public boolean isTransparent() {
    return background != null && background == TRANSPARENT;
  }

  /** Centres a picture. Throws {@link BadInputException} if the file would be too large. */
  public Layout around(int pictureWidth, int pictureHeight) {
    long width = pictureWidth + 2L * margin;
    long height = pictureHeight + 2L * margin;
    if (shape != OWN_SHAPE && width < height * shape) {
      width = Math.round(height * shape);
    } else if (shape != OWN_SHAPE) {
      height = Math.round(width / shape);
    }
    if (Math.max(width, height) > LONGEST_SIDE || width * height > MOST_MEGAPIXELS * 1_000_000L) {
      throw new BadInputException(
          ("the picture would be " + width + "x" + height + ", over the limit of ")
              + (MOST_MEGAPIXELS + " megapixels, or " + LONGEST_SIDE + " a side.")
              + " Use a smaller margin, shape or scale.");
    }
    int left = (int) (width - pictureWidth) / 2;
    int top = (int) (height - pictureHeight) / 2;
    return new Layout(
        (int) width, (int) height, new Rect(left, top, pictureWidth, pictureHeight), null);
  }
}
