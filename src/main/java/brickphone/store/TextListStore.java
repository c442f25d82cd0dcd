package brickphone.store;

import brickphone.ringtone.Ringtones;
import brickphone.shell.storage.TextList;
import brickphone.text.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Stores one of the user's lists of texts, such as the Outbox, a line for each. */
final class TextListStore {
  /** The line of the tunes' file that holds the Composer's draft, and is not in the list. */
  static final String DRAFT = "draft";

  final KeyValueFile file;

  private final WriteQueue writes;
  private final Path path;
  private final String prefix;
  private boolean unchecked;

  TextListStore(Disk disk, WriteQueue writes, Path folder, TextList list) {
    boolean tunes = list == TextList.TUNES;
    String name = list.name().toLowerCase(Locale.ROOT);
    this.writes = writes;
    path = folder.resolve(name + ".txt");
    prefix = tunes ? "tune." : "text.";
    unchecked = tunes;
    String heading = "Brickphone's " + name + ", one to a line.";
    file = new KeyValueFile(disk, writes, path, heading, new ListSyntax(list));
    disk.preload(path, KeyValueFile.LIMIT_MEGABYTES);
  }

  List<String> all() {
    if (unchecked) {
      unchecked = false;
      file.entries().forEach(this::checkTune);
    }
    return items(file.entries()).map(Map.Entry::getValue).toList();
  }

  void add(String text) {
    file.change(all -> all.put(KeyValueFile.freeKey(prefix, all), text));
  }

  /** Adds a text to the file, unless it is there. For a job for the disk, which may run again. */
  void addOnce(String text) {
    file.change(
        all -> {
          if (items(all).noneMatch(item -> item.getValue().equals(text))) {
            all.put(KeyValueFile.freeKey(prefix, all), text);
          }
        });
  }

  /** Finds the line by its text, since another window may have given its key to another. */
  void remove(String text, int copy) {
    file.change(
        all ->
            items(all)
                .filter(item -> item.getValue().equals(text))
                .skip(copy)
                .findFirst()
                .ifPresent(item -> all.remove(item.getKey())));
  }

  private static Stream<Map.Entry<String, String>> items(Map<String, String> all) {
    return all.entrySet().stream().filter(entry -> !entry.getKey().equals(DRAFT));
  }

  private void checkTune(String key, String line) {
    try {
      for (String warning : Ringtones.readStored(line).warnings()) {
        writes.report(path + ": in " + key + ", " + warning);
      }
    } catch (BadInputException error) {
      writes.report(
          path
              + ": "
              + key
              + " is left out until it is mended. In its tune, "
              + error.getMessage());
    }
  }
}
