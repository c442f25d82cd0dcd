package brickphone.desktop.overlay;

import static java.util.Objects.requireNonNull;

import brickphone.controls.Command;
import brickphone.controls.Command.Group;
import brickphone.controls.CommandLabels;
import brickphone.controls.Icon;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The column beside the phone: its buttons, their tooltips, and the REC sign above them. */
final class Toolbar {
  private static final int BUTTON = 34;
  private static final int PADDING = 4;
  private static final int GROUP_GAP = 9;

  /** The height of the word under a capture button's icon. */
  private static final int WORD = 13;

  private static final Font WORD_FONT = Theme.SMALL.deriveFont(10f);

  private final List<Command> commands;
  private final int captureButtons;
  private final Rectangle recordingSign;
  private final Rectangle panel;
  private final int buttonHeight;
  private final CommandLabels labels;

  Toolbar(WindowLayout layout, CommandLabels labels) {
    this.labels = labels;
    commands = labels.toolbar();
    captureButtons = (int) commands.stream().filter(each -> each.group == Group.CAPTURE).count();
    Rectangle column = layout.toolbar();
    recordingSign = new Rectangle(column.x + 2, 8, column.width - 4, 36);
    int width = BUTTON + 2 * PADDING;
    // In a low window the buttons close up, to stay clear of the REC sign.
    int highest = (int) recordingSign.getMaxY();
    int spacing = GROUP_GAP + 2 * PADDING + captureButtons * WORD;
    buttonHeight = Math.min(BUTTON, (column.height - highest - spacing) / commands.size());
    int height = commands.size() * buttonHeight + spacing;
    int top = Math.max(highest, (column.height - height) / 2);
    panel = new Rectangle(column.x + (column.width - width) / 2, top, width, height);
  }

  Rectangle bounds() {
    return new Rectangle(panel);
  }

  Rectangle recordingSign() {
    return new Rectangle(recordingSign);
  }

  @Nullable Command commandAt(Point point) {
    return commands.stream()
        .filter(command -> button(command).contains(point))
        .findAny()
        .orElse(null);
  }

  Rectangle button(Command command) {
    int index = commands.indexOf(command);
    int top = panel.y + PADDING + index * buttonHeight;
    return index < captureButtons
        ? new Rectangle(
            panel.x + PADDING / 2, top + index * WORD, BUTTON + PADDING, buttonHeight + WORD)
        : new Rectangle(
            panel.x + PADDING, top + captureButtons * WORD + GROUP_GAP, BUTTON, buttonHeight);
  }

  Rectangle tooltip(Command command) {
    int width = Theme.width(labels.title(command), Theme.BODY) + 22;
    for (String key : firstKey(command)) {
      width += Theme.capWidth(key) + 4;
    }
    int middle = (int) button(command).getCenterY();
    return new Rectangle(Math.max(0, panel.x - 6 - width), middle - 15, width, 30);
  }

  void paint(Graphics2D g, @Nullable Command hovered, boolean pressed) {
    Theme.box(g, panel, 13, Theme.PANEL);
    g.setColor(Theme.RAISED);
    int divide = button(commands.get(captureButtons)).y - GROUP_GAP / 2 - 1;
    g.fillRect(panel.x + 10, divide, panel.width - 20, 1);
    for (Command command : commands) {
      if (command == hovered) {
        Theme.box(g, button(command), 9, pressed ? Theme.EDGE : Theme.RAISED);
      }
      Icon icon = requireNonNull(command.button(labels.state()).icon());
      Color colour = command == hovered ? Theme.TEXT : Theme.QUIET;
      Rectangle box = button(command);
      Theme.icon(g, icon, new Rectangle(box.x, box.y, box.width, buttonHeight), colour);
      if (command.group == Group.CAPTURE) {
        String word = labels.title(command).split(" ", 2)[0];
        int left = box.x + (box.width - Theme.width(word, WORD_FONT)) / 2;
        Theme.write(g, word, WORD_FONT, colour, left, box.y + buttonHeight + 2);
      }
    }
    if (hovered != null) {
      Rectangle tip = tooltip(hovered);
      Theme.card(g, tip, 8);
      Theme.write(g, labels.title(hovered), Theme.BODY, Theme.TEXT, tip.x + 11, tip.getCenterY());
      for (String key : firstKey(hovered)) {
        Theme.cap(g, key, tip.x + tip.width - 7 - Theme.capWidth(key), tip.getCenterY());
      }
    }
  }

  void paintRecordingSign(Graphics2D g, String time) {
    int centre = (int) recordingSign.getCenterX();
    Theme.box(g, new Rectangle(centre - 20, recordingSign.y + 1, 40, 17), 8.5, Theme.RECORDING);
    int left = centre - Theme.width("REC", Theme.HEADING) / 2;
    Theme.write(g, "REC", Theme.HEADING, WindowLayout.BACKGROUND, left, recordingSign.y + 9);
    left = centre - Theme.width(time, Theme.BODY) / 2;
    Theme.write(g, time, Theme.BODY, Theme.TEXT, left, recordingSign.y + 28);
  }

  private List<String> firstKey(Command command) {
    return labels.keys().labels(command).stream().limit(1).toList();
  }
}
