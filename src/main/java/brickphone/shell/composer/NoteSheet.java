package brickphone.shell.composer;

import brickphone.api.Font;
import brickphone.api.Screen;
import brickphone.ringtone.Note;
import brickphone.ringtone.Ringtone;
import brickphone.shell.ui.Widgets;
import java.util.ArrayList;
import java.util.List;

/** Three lines of a tune's notes, which scroll to keep one of them in view. */
final class NoteSheet {
  private static final int ROWS = 3;
  private static final int LEFT = 2;
  private static final int RIGHT = Screen.WIDTH - 1;
  private static final int SPACE = 4;

  private List<Word> words = List.of();
  private int firstRow;

  /** Draws a tune with one note marked, counted from 1. At 0 the mark is before the first. */
  void draw(Screen screen, Ringtone tune, int marked) {
    int count = tune.notes().size();
    String title = tune.name().isEmpty() ? "Composer" : tune.name();
    Widgets.header(screen, title, count == 0 ? "" : marked + "/" + count);
    words = layOut(screen, tune.notes());
    int markedRow = marked == 0 ? 0 : words.get(marked - 1).row;
    int lastRow = count == 0 ? 0 : words.get(count - 1).row;
    firstRow = Math.max(markedRow - ROWS + 1, Math.min(firstRow, markedRow));
    firstRow = Math.max(0, Math.min(firstRow, lastRow - ROWS + 1));
    for (int i = 0; i < count; i++) {
      Word word = words.get(i);
      if (word.row >= firstRow && word.row < firstRow + ROWS) {
        int y = 7 + 10 * (word.row - firstRow);
        screen.text(Font.THIN, word.text, word.x, y + 1);
        if (i == marked - 1) {
          screen.invert(word.x - 1, y, word.width + 2, 10);
        }
      }
    }
    if (marked == 0) {
      screen.fill(0, 7, 1, 10);
    }
  }

  /** Returns the note that was last drawn at a pixel, counted from 1, or else 0. */
  int noteAt(int x, int y) {
    int row = y >= 7 && y < 7 + 10 * ROWS ? firstRow + (y - 7) / 10 : -1;
    int note = 0;
    for (int i = 0; i < words.size(); i++) {
      note = words.get(i).row == row && x >= words.get(i).x - SPACE / 2 ? i + 1 : note;
    }
    return note;
  }

  private record Word(String text, int x, int row, int width) {}

  private static List<Word> layOut(Screen screen, List<Note> notes) {
    List<Word> words = new ArrayList<>();
    int x = LEFT;
    int row = 0;
    for (Note note : notes) {
      String text = note.toComposer();
      int width = screen.textWidth(Font.THIN, text);
      if (x + width > RIGHT) {
        x = LEFT;
        row++;
      }
      words.add(new Word(text, x, row, width));
      x += width + SPACE;
    }
    return words;
  }
}
