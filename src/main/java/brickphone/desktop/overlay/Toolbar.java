package brickphone.desktop.overlay;

import brickphone.desktop.input.Action.Tool;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The column of buttons beside the phone, and their tooltips. */
final class Toolbar {
  private static final int BUTTON = 34;
  private static final int PADDING = 4;
  private static final int GROUP_GAP = 9;
  private static final int CAPTURE_BUTTONS = 4;
  private static final List<Tool> TOOLS =
      List.of(
          Tool.RECORD,
          Tool.CLIP,
          Tool.GAME_GIF,
          Tool.PICTURE,
          Tool.MUTE,
          Tool.FULL_SCREEN,
          Tool.HELP);

  private final Rectangle panel;
  private final CommandLabels labels;

  Toolbar(WindowLayout layout, CommandLabels labels) {
    this.labels = labels;
    Rectangle column = layout.toolbar();
    int width = BUTTON + 2 * PADDING;
    int height = TOOLS.size() * BUTTON + GROUP_GAP + 2 * PADDING;
    panel =
        new Rectangle(
            column.x + (column.width - width) / 2, (column.height - height) / 2, width, height);
  }

  Rectangle bounds() {
    return new Rectangle(panel);
  }

  @Nullable Tool toolAt(Point point) {
    return TOOLS.stream().filter(tool -> button(tool).contains(point)).findAny().orElse(null);
  }

  Rectangle button(Tool tool) {
    int index = TOOLS.indexOf(tool);
    int top = panel.y + PADDING + index * BUTTON + (index < CAPTURE_BUTTONS ? 0 : GROUP_GAP);
    return new Rectangle(panel.x + PADDING, top, BUTTON, BUTTON);
  }

  Rectangle tooltip(Tool tool) {
    int width = Theme.width(labels.title(tool), Theme.BODY) + 22;
    for (String key : firstKey(tool)) {
      width += Theme.capWidth(key) + 4;
    }
    int middle = (int) button(tool).getCenterY();
    return new Rectangle(Math.max(0, panel.x - 6 - width), middle - 15, width, 30);
  }

  void paint(Graphics2D g, @Nullable Tool hovered, boolean pressed) {
    Theme.box(g, panel, 13, Theme.PANEL);
    g.setColor(Theme.RAISED);
    int divide = button(TOOLS.get(CAPTURE_BUTTONS)).y - GROUP_GAP / 2 - 1;
    g.fillRect(panel.x + 10, divide, panel.width - 20, 1);
    for (Tool tool : TOOLS) {
      if (tool == hovered) {
        Theme.box(g, button(tool), 9, pressed ? Theme.EDGE : Theme.RAISED);
      }
      Icon icon = icon(tool);
      Color colour = tool == hovered ? Theme.TEXT : Theme.QUIET;
      icon.paint(g, button(tool), icon == Icon.MUTED ? Theme.WARNING : colour);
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

  private List<String> firstKey(Tool tool) {
    return labels.keys().labels(tool).stream().limit(1).toList();
  }

  private Icon icon(Tool tool) {
    return switch (tool) {
      case RECORD -> labels.recording() ? Icon.STOP : Icon.RECORD;
      case CLIP -> Icon.CLIP;
      case GAME_GIF -> Icon.FILM;
      case PICTURE -> Icon.CAMERA;
      case MUTE -> labels.muted() ? Icon.MUTED : Icon.SOUND;
      case FULL_SCREEN -> Icon.EXPAND;
      default -> Icon.HELP;
    };
  }
}
