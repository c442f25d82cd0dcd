package brickphone.shell.editor;

import brickphone.api.Font;
import brickphone.api.Screen;
import brickphone.api.Sprite;
import java.util.ArrayList;
import java.util.List;

/** Draws a text being written: the case and a counter, and three lines that follow the cursor. */
final class TextView {
  static final int TOP = 8;

  private static final int ROWS = 3;
  private static final int PITCH = 10;
  private static final int WIDTH = 80;

  /** What one SMS holds, alone and as a part of a longer message. */
  private static final int SMS = 160;

  private static final int SMS_PART = 153;

  /** The lines to its left stand for predictive text. */
  private static final Sprite PENCIL =
      Sprite.of(
          """
          .........##.
          .####...####
          .......#.##.
          ####..#..#..
          .....#..#...
          ###..###....
          .....##.....
          """);

  private final TextInput input;
  private final String title;
  private int firstRow;

  TextView(TextInput input, String title) {
    this.input = input;
    this.title = title;
  }

  void draw(Screen screen, boolean predictive) {
    int left = predictive ? 0 : 5;
    screen.sprite(PENCIL.part(left, 0, PENCIL.width() - left, PENCIL.height()), 0, 0);
    screen.text(Font.THIN, input.letterCase().label, PENCIL.width() - left + 2, 0);
    screen.text(Font.SMALL, title, 30, 1);
    screen.text(Font.SMALL, counter(), Screen.WIDTH - screen.textWidth(Font.SMALL, counter()), 1);

    String text = shownText();
    List<Integer> starts = lineStarts(text);
    int cursorRow = (int) starts.stream().filter(start -> start <= input.cursor()).count() - 1;
    firstRow = Math.max(cursorRow - ROWS + 1, Math.min(firstRow, cursorRow));
    firstRow = Math.max(0, Math.min(firstRow, starts.size() - ROWS));
    for (int row = firstRow; row < Math.min(starts.size(), firstRow + ROWS); row++) {
      drawLine(screen, text, starts.get(row), end(starts, row), TOP + PITCH * (row - firstRow));
    }
  }

  private void drawLine(Screen screen, String text, int start, int end, int y) {
    int x = 0;
    for (int i = start; i < end; i++) {
      if (i == input.cursor() && !input.isPending()) {
        screen.fill(x, y, 1, 9);
        x += 2;
      }
      if (i < text.length()) {
        screen.text(Font.BOLD, text.substring(i, i + 1), x, y);
        if (i >= input.pendingStart() && i < input.cursor()) {
          screen.fill(x, y + 8, advance(text, i), 1);
        }
        x += advance(text, i);
      }
    }
  }

  /** Returns the place in the text that is nearest to a pixel. */
  int indexAt(int x, int y) {
    String text = input.text();
    List<Integer> starts = lineStarts(text);
    int row = firstRow + (y - TOP) / PITCH;
    if (row >= starts.size()) {
      return text.length();
    }
    int index = starts.get(row);
    for (int left = 0; index < end(starts, row) - 1 && index < text.length(); index++) {
      if (x <= left + advance(text, index) / 2) {
        break;
      }
      left += advance(text, index);
    }
    // An imported tune's name may hold an emoji, which is two chars.
    return index > 0 && Character.isHighSurrogate(text.charAt(index - 1)) ? index - 1 : index;
  }

  private String shownText() {
    return new StringBuilder(input.text())
        .insert(input.cursor(), input.isUnknown() ? "?" : "")
        .toString();
  }

  /** Counts down what is left: of the whole text, or of this SMS and with its number. */
  private String counter() {
    int length = input.text().length();
    if (length <= SMS || input.limit() <= SMS) {
      return "" + Math.min(input.room(), Math.max(0, SMS - length));
    }
    int parts = (length + SMS_PART - 1) / SMS_PART;
    return (parts * SMS_PART - length) + "/" + parts;
  }

  /** Breaks after a space, or inside a word that is too long. Every character keeps a place. */
  private static List<Integer> lineStarts(String text) {
    List<Integer> starts = new ArrayList<>(List.of(0));
    int start = 0;
    int next = 0;
    int width = 0;
    while (next < text.length()) {
      width += advance(text, next);
      if (width <= WIDTH) {
        next++;
      } else {
        int afterSpace = text.lastIndexOf(' ', next) + 1;
        start = afterSpace > start ? afterSpace : next;
        starts.add(start);
        next = start;
        width = 0;
      }
    }
    return starts;
  }

  /** The last line has one more place, for the cursor after the text. */
  private int end(List<Integer> starts, int row) {
    return row + 1 < starts.size() ? starts.get(row + 1) : shownText().length() + 1;
  }

  private static int advance(String text, int index) {
    return Font.BOLD.width(text.substring(index, index + 1)) + 1;
  }
}
