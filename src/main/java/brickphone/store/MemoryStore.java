package brickphone.store;

import brickphone.core.Memory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** Stores what each app remembers between games, in a file of its own. */
final class MemoryStore {
  private static final String PREFIX = "memory.";

  private final Disk disk;
  private final WriteQueue writes;
  private final Path folder;
  private final Map<String, KeyValueFile> files = new ConcurrentHashMap<>();
  private final Map<String, Map<String, String>> memories = new HashMap<>();

  MemoryStore(Disk disk, WriteQueue writes, Path folder) {
    this.disk = disk;
    this.writes = writes;
    this.folder = folder;
    disk.preloadFolder(folder, ".txt", KeyValueFile.LIMIT_MEGABYTES);
  }

  synchronized Map<String, String> get(String appId) {
    return memories.computeIfAbsent(appId, this::read);
  }

  private Map<String, String> read(String appId) {
    // Games that start from nothing must not overwrite what could not be read.
    file(appId).leaveAloneIfUnread();
    Memory memory = new Memory();
    for (Map.Entry<String, String> line : file(appId).entries().entrySet()) {
      try {
        if (line.getKey().startsWith(PREFIX)) {
          memory.put(line.getKey().substring(PREFIX.length()), line.getValue());
        }
      } catch (IllegalArgumentException e) {
        writes.report(appId + " starts without " + line.getKey() + ": " + e.getMessage() + ".");
      }
    }
    return memory.toMap();
  }

  /** Stores only the keys that have changed, since another window may have changed others. */
  synchronized void keep(String appId, Map<String, String> memory) {
    Map<String, String> before = get(appId);
    Map<String, String> after = new TreeMap<>(memory);
    if (!before.equals(after)) {
      memories.put(appId, after);
      file(appId).change(all -> Memory.copyChanges(before, after, all, PREFIX));
    }
  }

  /** Writes what is waiting for one app. A job for the disk. */
  void save(String appId) throws IOException {
    file(appId).save();
  }

  private KeyValueFile file(String appId) {
    return files.computeIfAbsent(
        appId,
        id -> {
          Path path = FileNames.in(folder, id, ".txt", disk);
          String heading = "What " + id + " remembers between games.";
          return new KeyValueFile(disk, writes, path, heading, KeyValueFile.PLAIN);
        });
  }
}
