package brickphone.loader;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The time and size of each of an app's files as it was read, so that a save is noticed. */
final class FileStamps {
  private static final String MISSING = "";

  private final Map<Path, String> whenRead = new ConcurrentHashMap<>();

  /** Notes that a file is about to be read. It may be missing, and turn up later. */
  void note(Path file) {
    whenRead.putIfAbsent(file, stamp(file));
  }

  /** Notes that an app is about to be loaded afresh, pictures and all. */
  void renew(Path app) {
    note(app);
    whenRead.putAll(now());
  }

  Map<Path, String> now() {
    Map<Path, String> stamps = new HashMap<>();
    whenRead.keySet().forEach(file -> stamps.put(file, stamp(file)));
    return stamps;
  }

  /** A missing file is no change: some editors move the old one away before they write the new. */
  boolean showChange(Map<Path, String> stamps) {
    return stamps.entrySet().stream()
        .anyMatch(
            stamp ->
                !stamp.getValue().equals(MISSING)
                    && !stamp.getValue().equals(whenRead.get(stamp.getKey())));
  }

  boolean isEmpty() {
    return whenRead.isEmpty();
  }

  private static String stamp(Path file) {
    try {
      BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
      return facts.lastModifiedTime() + " " + facts.size() + " " + facts.fileKey();
    } catch (IOException e) {
      return MISSING;
    }
  }
}
