package brickphone.store;

import brickphone.io.AtomicFile;
import brickphone.io.Platform;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Reads and writes the home's files, and remembers the bytes of each, so that the phone's thread
 * need not wait for them. A file that does not exist is empty, and one that can't be read is an
 * error, so that it is never overwritten by mistake.
 */
final class Disk {
  private final Map<Path, Optional<byte[]>> seen = new ConcurrentHashMap<>();

  /** The folders of which every file has been seen. */
  private final Set<Path> listed = ConcurrentHashMap.newKeySet();

  void preload(Path file, int limitMegabytes) {
    try {
      read(file, limitMegabytes);
    } catch (IOException e) {
      // It is tried again, and reported, if it is needed.
    }
  }

  void preloadFolder(Path folder, String extension, int limitMegabytes) {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        if (file.toString().endsWith(extension)) {
          read(file, limitMegabytes);
        }
      }
      listed.add(folder);
    } catch (NoSuchFileException e) {
      listed.add(folder);
    } catch (IOException | DirectoryIteratorException e) {
      // Each file is tried again, and reported, if it is needed.
    }
  }

  boolean hasSeen(Path file) {
    return seen.getOrDefault(file, Optional.empty()).isPresent();
  }

  /** Returns a file as it was last seen, and reads it only if it never was. */
  Optional<byte[]> lastSeen(Path file, int limitMegabytes) throws IOException {
    Optional<byte[]> bytes = seen.get(file);
    if (bytes != null) {
      return bytes;
    }
    return listed.contains(file.getParent()) ? Optional.empty() : read(file, limitMegabytes);
  }

  /** Reads a file as it is now, up to one byte past the limit. */
  Optional<byte[]> read(Path file, int limitMegabytes) throws IOException {
    AtomicFile.Operation reading =
        () -> {
          try (InputStream in = Files.newInputStream(file)) {
            seen.put(file, Optional.of(in.readNBytes((limitMegabytes << 20) + 1)));
          } catch (IOException e) {
            if (!(e instanceof NoSuchFileException || isBelowAFile(file))) {
              throw e;
            }
            seen.put(file, Optional.empty());
          }
        };
    // Only on Windows can another program keep a file from being read.
    if (Platform.WINDOWS && !Files.isDirectory(file)) {
      AtomicFile.retryWhileHeld(reading);
    } else {
      reading.run();
    }
    return seen.getOrDefault(file, Optional.empty());
  }

  private static boolean isBelowAFile(Path file) {
    Path parent = file.getParent();
    return parent != null && (Files.isRegularFile(parent) || isBelowAFile(parent));
  }

  void write(Path file, byte[] bytes) throws IOException {
    Path folder = file.toAbsolutePath().getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    AtomicFile.write(file, temporary -> Files.write(temporary, bytes));
    seen.put(file, Optional.of(bytes));
  }

  void delete(Path file) throws IOException {
    AtomicFile.retryWhileHeld(() -> Files.deleteIfExists(file));
    seen.put(file, Optional.empty());
  }

  /**
   * Copies a damaged file to a name that nothing will overwrite, and then replaces or deletes it.
   * Returns a sentence that says where it is.
   */
  String setAside(Path file, AtomicFile.Operation replacement) throws IOException {
    Path aside = freeName(file);
    AtomicFile.write(
        aside, temporary -> Files.copy(file, temporary, StandardCopyOption.REPLACE_EXISTING));
    try {
      replacement.run();
    } catch (IOException e) {
      // The original is still there, and each try would leave another copy.
      Files.deleteIfExists(aside);
      throw e;
    }
    return "The damaged file is kept as " + aside.getFileName() + ".";
  }

  private static Path freeName(Path file) throws IOException {
    for (int number = 1; ; number++) {
      String name = file.getFileName() + ".damaged" + (number == 1 ? "" : "-" + number);
      try {
        Files.getLastModifiedTime(file.resolveSibling(name), LinkOption.NOFOLLOW_LINKS);
      } catch (NoSuchFileException free) {
        return file.resolveSibling(name);
      }
    }
  }
}
