package brickphone.api;

import brickphone.font.Typeface;
import java.util.ArrayList;
import java.util.List;

/**
 * The phone's pixel fonts. Each covers Latin-1, and its digits are all one width.
 *
 * <pre>{@code
 * screen.text(Font.SMALL, "SCORE " + score, 1, 1);
 * }</pre>
 */
public enum Font {
  /** Capitals and digits, 5 pixels tall: for scores. */
  SMALL,
  /** Capitals 7 pixels tall, with 2 more rows for descenders. */
  THIN,
  /** The same in bold: the font of the menus. */
  BOLD,
  /** Bold capitals 10 pixels tall, with 3 more rows for descenders. */
  LARGE;

  /** Returns how many pixels wide one line of text is. */
  public int width(String text) {
    return Typeface.of(name()).width(text);
  }

  /**
   * Breaks a text into lines that fit a width in pixels: at its newlines, between words, and inside
   * a word if it must. Space round a line is dropped.
   */
  public List<String> wrap(String text, int width) {
    List<String> lines = new ArrayList<>();
    for (String paragraph : text.strip().split("\n", -1)) {
      String rest = paragraph.strip();
      do {
        int end = fitting(rest, width);
        int space = rest.lastIndexOf(' ', end);
        end = end < rest.length() && space > 0 ? space : end;
        lines.add(rest.substring(0, end).stripTrailing());
        rest = rest.substring(end).strip();
      } while (!rest.isEmpty());
    }
    return lines;
  }

  /** Counts the characters that fit. The first always does, and keeps any accent that follows. */
  private int fitting(String text, int width) {
    int count = Math.min(1, text.length());
    int room = Math.max(width, width(text.substring(0, count)));
    while (count < text.length() && width(text.substring(0, count + 1)) <= room) {
      count++;
    }
    return count;
  }
}
