package brickphone.web;

import brickphone.session.Command;
import brickphone.session.CommandLabels;
import brickphone.session.Icon;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Words the toolbar and the key sheet. */
final class Labels {
  /** A browser has its own keys for these. */
  private static final Set<Command> LEFT_TO_THE_BROWSER =
      Set.of(Command.PASTE, Command.ZOOM_IN, Command.ZOOM_OUT, Command.FULL_SCREEN, Command.QUIT);

  private static final List<Command> BUTTONS =
      List.of(Command.REWIND, Command.MUTE, Command.LOOKS, Command.FULL_SCREEN, Command.HELP);

  private static final String SAVE_GIF = "Save a GIF";

  private static final String LINK_ICON =
      "M8.3 11.7a3.6 3.6 0 0 0 5.1 0l3-3a3.6 3.6 0 0 0-5.1-5.1l-1 1"
          + "M11.7 8.3a3.6 3.6 0 0 0-5.1 0l-3 3a3.6 3.6 0 0 0 5.1 5.1l1-1";

  private Labels() {}

  static boolean isInPage(Command command) {
    return !LEFT_TO_THE_BROWSER.contains(command);
  }

  static void show(Browser browser, CommandLabels labels) {
    browser.setButton("gif", SAVE_GIF, Icon.FILM.outline, Icon.FILM.solid);
    browser.setButton("link", "Copy a link to the game", LINK_ICON, "");
    browser.setButton("open", "Open a GIF, replay, ringtone or backup", Icon.FOLDER.outline, "");
    browser.setButton("back-up", "Back up", "M10 3v9m-4-3.5l4 4 4-4M3 13v4h14v-4", "");
    for (Command command : BUTTONS) {
      Command.Button button = command.button(labels.state());
      if (button.icon() != null) {
        String id = command.name().toLowerCase(Locale.ROOT).replace('_', '-');
        browser.setButton(id, button.label(), button.icon().outline, button.icon().solid);
      }
    }
    browser.setText("clip", labels.title(Command.CLIP));
    browser.setText("game-gif", labels.title(Command.GAME_GIF));

    List<String> rows = new ArrayList<>();
    for (CommandLabels.Row row : labels.sheet(Labels::isInPage)) {
      String title = row.title().equals(labels.title(Command.SHARE)) ? SAVE_GIF : row.title();
      rows.add((title + "\t" + String.join("\t", row.keys())).strip());
    }
    browser.setKeySheet(String.join("\n", rows));
  }
}
