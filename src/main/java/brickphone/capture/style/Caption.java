package brickphone.capture.style;

import brickphone.api.Font;
import brickphone.font.Typeface;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.lcd.Rect;
import brickphone.shell.editor.Alphabet;
import brickphone.shell.messages.Message;
import brickphone.text.BadInputException;
import java.util.List;
import java.util.function.ObjIntConsumer;

/**
 * The words under a capture. Whether they fit depends on nothing else, so a field can try {@code
 * new Caption(typed)} at each key. A {@link BadInputException} says why they are refused.
 *
 * @param text is cleaned as a message's is, and is empty for no caption
 */
public record Caption(String text) {
  private static final Font FONT = Font.BOLD;
  private static final int MOST_LINES = 2;

  // These three are in the font's pixels.
  private static final int LONGEST_LINE = 160;
  private static final int LINE_HEIGHT = 10;
  private static final int PADDING = 4;

  public static final Caption NONE = new Caption("");

  public Caption {
    text = Alphabet.clean(text);
    Message.checkCharacters(text);
    if (text.length() > MOST_LINES * LONGEST_LINE
        || (!text.isEmpty() && !fits(text, LONGEST_LINE))) {
      throw new BadInputException("the caption doesn't fit on two lines. Shorten it.");
    }
  }

  private static boolean fits(String text, int width) {
    return FONT.wrap(text, width).size() <= MOST_LINES;
  }

  /**
   * Sets the words as large as a picture's width allows, but no larger than the game's own. The
   * band is wider than the picture only if the smallest letters need that.
   */
  Band band(int pictureWidth, LcdStyle style, int scale) {
    int size = scale - scale / 4;
    while (size > 1 && !fits(text, pictureWidth / size - 2 * PADDING)) {
      size--;
    }
    int room = pictureWidth / size - 2 * PADDING;
    while (!fits(text, room)) {
      room++;
    }
    int width = Math.max(pictureWidth, (room + 2 * PADDING) * size);
    int count = FONT.wrap(text, room).size();
    // The narrowest room that takes no more lines leaves them about equally long.
    while (count > 1 && fits(text, room - 1) && splitsNoWord(room - 1)) {
      room--;
    }
    int height = (count * LINE_HEIGHT + PADDING) * style.pixelHeight(size);
    return new Band(FONT.wrap(text, room), style, size, new Rect(0, 0, width, height));
  }

  private boolean splitsNoWord(int room) {
    return String.join(" ", FONT.wrap(text, room)).length() <= text.length();
  }

  /**
   * A caption in its place. It has the LCD's colours the other way round, so that it is not taken
   * for the game, and reads on any page.
   *
   * @param size the width of one of the font's pixels
   */
  public record Band(List<String> lines, LcdStyle style, int size, Rect bounds) {
    Band moved(int right, int down) {
      return new Band(lines, style, size, bounds.moved(right, down));
    }

    /** Paints it as rectangles, each of an opaque ARGB that the LCD has too. */
    void paint(ObjIntConsumer<Rect> fill) {
      fill.accept(bounds, 0xFF000000 | style.palette().ink);
      int light = 0xFF000000 | style.background(true);
      int tall = style.pixelHeight(size);
      int top = bounds.y() + (PADDING - 1) * tall;
      for (String line : lines) {
        int x = bounds.x() + (bounds.width() - FONT.width(line) * size) / 2;
        for (int i = 0; i < line.length(); i++) {
          for (int column : Typeface.of(FONT.name()).glyph(line.charAt(i))) {
            for (int dots = column; dots != 0; dots &= dots - 1) {
              int y = top + Integer.numberOfTrailingZeros(dots) * tall;
              fill.accept(new Rect(x, y, size, tall), light);
            }
            x += size;
          }
        }
        top += LINE_HEIGHT * tall;
      }
    }
  }
}
