package brickphone.desktop.overlay;

import brickphone.controls.Command;
import brickphone.controls.CommandLabels;
import brickphone.controls.CommandLabels.Row;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.List;

/** The sheet of all keys, as the user has mapped them. */
final class KeySheet {
  private static final int ROW = 20;
  private static final int COLUMN = 330;
  private static final int PADDING = 20;
  private static final int HEAD = 38;
  private static final int MARGIN = 10;
  private static final Color VEIL = new Color(0xC8_14161A, true);

  private final List<Row> rows;
  private final int firstCommandRow;

  KeySheet(CommandLabels labels) {
    rows = labels.sheet();
    firstCommandRow = rows.indexOf(new Row(Command.Group.values()[0].name(), List.of()));
  }

  /** Paints in one column or two, whichever needs less shrinking to fit. */
  void paint(Graphics2D on, Rectangle window) {
    on.setColor(VEIL);
    on.fill(window);
    Rectangle tall = card(1, rows.size());
    Rectangle wide = card(2, Math.max(firstCommandRow, rows.size() - firstCommandRow));
    boolean twoColumns = zoom(wide, window) >= zoom(tall, window);
    Rectangle card = twoColumns ? wide : tall;
    Graphics2D g = (Graphics2D) on.create();
    g.translate(window.width / 2, window.height / 2);
    g.scale(zoom(card, window), zoom(card, window));
    g.translate(-card.width / 2, -card.height / 2);
    Theme.card(g, card, 14);
    Theme.write(g, "Keys", Theme.TITLE, Theme.TEXT, PADDING, 24);
    String close = "Any key closes this";
    int right = card.width - PADDING - Theme.width(close, Theme.SMALL);
    Theme.write(g, close, Theme.SMALL, Theme.QUIET, right, 26);
    for (int i = 0; i < rows.size(); i++) {
      boolean second = twoColumns && i >= firstCommandRow;
      int left = PADDING + (second ? COLUMN + 2 * PADDING : 0);
      paint(g, rows.get(i), left, HEAD + (second ? i - firstCommandRow : i) * ROW + ROW / 2);
    }
    g.dispose();
  }

  private static void paint(Graphics2D g, Row row, int left, int middle) {
    if (row.keys().isEmpty()) {
      Theme.write(g, row.title(), Theme.HEADING, Theme.ACCENT, left, middle + 2);
      int from = Theme.width(row.title(), Theme.HEADING) + 8;
      g.setColor(Theme.RAISED);
      g.fillRect(left + from, middle + 2, COLUMN - from, 1);
      return;
    }
    Theme.write(g, row.title(), Theme.BODY, Theme.TEXT, left, middle);
    int room = COLUMN - Theme.width(row.title(), Theme.BODY) - 8;
    int width = row.keys().stream().mapToInt(key -> Theme.capWidth(key) + 4).sum() - 4;
    Graphics2D caps = (Graphics2D) g.create();
    caps.translate(left + COLUMN - Math.min(room, width), 0);
    caps.scale(Math.min(1, (double) room / width), 1);
    int x = 0;
    for (String key : row.keys()) {
      Theme.cap(caps, key, x, middle);
      x += Theme.capWidth(key) + 4;
    }
    caps.dispose();
  }

  private static Rectangle card(int columns, int rows) {
    return new Rectangle(columns * (COLUMN + 2 * PADDING), HEAD + rows * ROW + 14);
  }

  private static double zoom(Rectangle card, Rectangle window) {
    double across = (window.width - 2.0 * MARGIN) / card.width;
    return Math.min(1, Math.min(across, (window.height - 2.0 * MARGIN) / card.height));
  }
}
