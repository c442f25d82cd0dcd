package brickphone.store;

import brickphone.shell.storage.TextList;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Stores one of the user's lists of texts, such as the Outbox, a line for each. */
final class TextListStore {
  private final WriteQueue writes;
  private final KeyValueFile file;
  private final List<String> texts;

  TextListStore(WriteQueue writes, Path folder, TextList list) {
    this.writes = writes;
    String name = list.name().toLowerCase(Locale.ROOT);
    file =
        new KeyValueFile(
            writes,
            folder.resolve(name + ".txt"),
            "Brickphone's " + name + ": any key = a text.",
            "");
    texts = new ArrayList<>(file.read().values());
  }

  List<String> all() {
    return List.copyOf(texts);
  }

  void add(String text) {
    texts.add(text);
    writes.later(() -> file.update(all -> all.put(KeyValueFile.freeKey("text.", all), text)));
  }

  void remove(String text) {
    texts.remove(text);
    writes.later(() -> file.update(all -> all.values().remove(text)));
  }
}
