package brickphone.loader;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The time and size of each of an app's files as it was read, so that a save is noticed. */
final class FileStamps {
  private static final String MISSING = "";

  /** Stands for all the sources in a folder. It is hidden, so it is never one of them. */
  private static final String ANY_SOURCE = ".any.java";

  private final Map<Path, String> whenRead = new ConcurrentHashMap<>();

  /** Notes that a file is about to be read. It may be missing, and turn up later. */
  void note(Path file) {
    whenRead.putIfAbsent(file, stamp(file));
  }

  /** Notes a folder's sources as a whole, since any of them, or a new one, may mend an error. */
  void noteSourcesIn(Path folder) {
    note(folder.resolve(ANY_SOURCE));
  }

  /** Notes that the app has compiled, so that only the sources that it used matter. */
  void forgetFolders() {
    whenRead.keySet().removeIf(file -> file.endsWith(ANY_SOURCE));
  }

  /** Notes that an app is about to be loaded afresh. Its old version may still use its pictures. */
  void renew() {
    whenRead.keySet().removeIf(file -> file.toString().endsWith(".java"));
    whenRead.putAll(now());
  }

  /** Lists the sources in one folder, which need not exist, in order. */
  static List<Path> sourcesIn(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> file.toString().endsWith(".java") && !SourceFolder.isHidden(file))
          .sorted()
          .toList();
    } catch (IOException e) {
      return List.of();
    }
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
    if (file.endsWith(ANY_SOURCE)) {
      return sourcesIn(file.resolveSibling("")).stream()
          .map(source -> source + stamp(source))
          .collect(Collectors.joining());
    }
    try {
      BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
      return facts.lastModifiedTime() + " " + facts.size() + " " + facts.fileKey();
    } catch (IOException e) {
      return MISSING;
    }
  }
}
