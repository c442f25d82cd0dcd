package brickphone.store;

import brickphone.shell.storage.TextList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Stores one of the user's lists of texts, such as the Outbox, a line for each. */
final class TextListStore {
  private final KeyValueFile file;
  private @Nullable List<String> texts;

  TextListStore(Disk disk, WriteQueue writes, Path folder, TextList list) {
    String name = list.name().toLowerCase(Locale.ROOT);
    Path path = folder.resolve(name + ".txt");
    String heading = "Brickphone's " + name + ": any key = a text.";
    KeyValueFile.Syntax syntax =
        (line, earlier) -> KeyValueLine.listItem(line, line.indexOf('=') < 0, earlier);
    file = new KeyValueFile(disk, writes, path, heading, syntax);
    disk.preload(path, KeyValueFile.LIMIT_MEGABYTES);
  }

  List<String> all() {
    return List.copyOf(texts());
  }

  void add(String text) {
    texts().add(text);
    file.change(all -> all.put(KeyValueFile.freeKey("text.", all), text));
  }

  void remove(String text) {
    texts().remove(text);
    file.change(all -> all.values().remove(text));
  }

  /** Writes what is waiting. A job for the disk. */
  void save() throws IOException {
    file.save();
  }

  private List<String> texts() {
    if (texts == null) {
      texts = new ArrayList<>(file.read().values());
    }
    return texts;
  }
}
