package brickphone.web;

import brickphone.core.Program;
import brickphone.shell.storage.Slot;
import brickphone.text.BadInputException;
import brickphone.web.storage.Backup;
import brickphone.web.storage.BackupMerge;
import brickphone.web.storage.BrowserStorage;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * Saves and opens the page's backups. Nothing is merged until every question has its answer.
 *
 * @param restart closes the phone's pages, which stores what they hold, and opens the first again
 */
record Backups(
    Browser browser,
    String page,
    BrowserStorage storage,
    List<Program> programs,
    Runnable restart) {
  void save() {
    byte[] file = Backup.of(page, storage).toBytes();
    browser.save(page + "-backup.txt", Int8Array.copyFromJavaArray(file));
  }

  void open(String name, byte[] file) {
    Backup backup = Backup.read(name, file);
    if (!backup.page().equals(page)) {
      throw new BadInputException(name + " is another game's backup. Open it in that game's page.");
    }
    restart.run();
    BackupMerge merge = new BackupMerge(storage, backup, programs);
    ask(merge, merge.conflicts(), new HashSet<>());
  }

  private void ask(BackupMerge merge, List<BackupMerge.Conflict> open, Set<Slot> chosen) {
    if (open.isEmpty()) {
      boolean stored = merge.merge(chosen, new WebEnvironment(browser).clock().toLocalDate());
      restart.run();
      browser.report(
          stored
              ? "The backup is merged with your saves."
              : "The backup is open, but this browser can't store it all. Keep the file.",
          !stored);
      return;
    }
    BackupMerge.Conflict conflict = open.get(0);
    browser.askWhichGame(
        conflict.program().about().name(),
        conflict.ours().score(),
        conflict.theirs().score(),
        takesTheirs -> {
          if (takesTheirs) {
            chosen.add(conflict.ours().slot());
          }
          ask(merge, open.subList(1, open.size()), chosen);
        });
  }
}
