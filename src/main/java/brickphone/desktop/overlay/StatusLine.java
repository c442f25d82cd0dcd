package brickphone.desktop.overlay;

import brickphone.controls.Icon;
import brickphone.session.Hints;
import brickphone.shell.ui.Status;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** One message, laid out at the foot of the window. A long one grows upwards while it is open. */
final class StatusLine {
  private static final int LINE = 15;
  private static final int LINES_AT_REST = 2;
  private static final int MOST_LINES = 14;
  private static final int MARGIN = 14;
  private static final int LONGEST = 2000;

  private final Status status;
  private final WindowLayout layout;
  private final List<String> lines;

  StatusLine(Status status, WindowLayout layout) {
    this.status = status;
    this.layout = layout;
    String text = status.text().substring(0, Math.min(LONGEST, status.text().length()));
    lines = wrap(text, layout.toolbar().x - MARGIN, line -> Theme.width(line, Theme.BODY));
  }

  /** Breaks a hint between its parts, other text at spaces, and a word only if it is too long. */
  static List<String> wrap(String text, int room, ToIntFunction<String> width) {
    List<String> lines = new ArrayList<>();
    for (String paragraph : text.lines().toList()) {
      String rest = paragraph.strip();
      while (width.applyAsInt(rest) > room && rest.codePointCount(0, rest.length()) > 1) {
        int end = rest.offsetByCodePoints(0, 1);
        for (int next = end; width.applyAsInt(rest.substring(0, next)) <= room; ) {
          end = next;
          next = rest.offsetByCodePoints(end, 1);
        }
        int space = rest.lastIndexOf(' ', end);
        int slash = Math.max(rest.lastIndexOf('/', end - 1), rest.lastIndexOf('\\', end - 1)) + 1;
        int cut = slash > Math.max(1, space + 2) ? slash : space > 0 ? space : end;
        int part = rest.lastIndexOf(Hints.SEPARATOR, end);
        lines.add(rest.substring(0, part > 0 ? part : cut).strip());
        rest = rest.substring(part > 0 ? part + Hints.SEPARATOR.length() : cut).strip();
      }
      lines.add(rest);
    }
    return lines;
  }

  Rectangle bounds(boolean open) {
    Rectangle bounds = layout.status();
    int more = Math.max(0, shown(open) - LINES_AT_REST);
    int extra = more == 0 ? 0 : more * LINE + 8;
    return new Rectangle(0, bounds.y - extra, bounds.width, bounds.height + extra);
  }

  void paint(Graphics2D g, boolean open, boolean hovered) {
    Rectangle bounds = bounds(open);
    // A phone that is too large for the screen reaches down to here.
    g.setColor(bounds.height > layout.status().height ? Theme.PANEL : WindowLayout.BACKGROUND);
    g.fill(bounds);
    boolean link = status.file() != null;
    Color colour = status.isProblem() ? Theme.WARNING : link ? Theme.TEXT : Theme.QUIET;
    if (link && hovered) {
      colour = Theme.ACCENT;
    }
    int count = shown(open);
    int room = layout.toolbar().x - MARGIN;
    for (int i = 0; i < count; i++) {
      String line = lines.get(i) + (i == count - 1 && count < lines.size() ? " …" : "");
      int indent = Math.max(0, room - Theme.width(line, Theme.BODY)) / 2;
      double middle = bounds.getCenterY() + (i - (count - 1) / 2.0) * LINE;
      Theme.write(g, line, Theme.BODY, colour, MARGIN + (count > 2 ? 0 : indent), middle);
    }
    Rectangle corner = layout.toolbar();
    corner.setBounds(corner.x, bounds.y, corner.width, bounds.height);
    if (link) {
      Theme.icon(g, Icon.FOLDER, corner, Theme.ACCENT);
    } else if (status.isProblem()) {
      Theme.icon(g, Icon.WARNING, corner, Theme.WARNING);
    }
  }

  private int shown(boolean open) {
    return Math.min(lines.size(), open ? MOST_LINES : LINES_AT_REST);
  }
}
