package brickphone.shell.game;

import brickphone.shell.storage.Slot;
import brickphone.shell.ui.ListPage;
import java.util.ArrayList;
import java.util.List;

/** The menu to which a paused game returns: its app's, or its challenge's. */
abstract class AppMenu extends ListPage {
  final GameController games;
  final Slot slot;

  AppMenu(GameController games, Slot slot, String title) {
    super(games.shell(), title);
    this.games = games;
    this.slot = slot;
  }

  /**
   * Returns a list that has Continue if there is a game to continue, for the rest to be added to.
   */
  final List<Entry> firstEntries() {
    List<Entry> entries = new ArrayList<>();
    if (shell.storage().hasPaused(slot.name())) {
      entries.add(new Entry("Continue", () -> games.resume(slot)));
    }
    return entries;
  }
}
