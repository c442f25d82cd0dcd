package brickphone.loader;

import brickphone.io.InputFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The files beside an app's source and below it. */
final class SourceFolder implements Resources.Store {
  /** An app may lie in a home folder, which is too large to walk. */
  static final int MOST_FILES = 20_000;

  private final Path folder;
  private final FileStamps stamps;

  SourceFolder(Path folder, FileStamps stamps) {
    this.folder = folder;
    this.stamps = stamps;
  }

  @Override
  public byte[] read(String name) throws IOException {
    Path file = locate(name);
    stamps.note(file);
    try (InputStream in = InputFiles.open(file, Resources.LIMIT_MEGABYTES)) {
      return in.readNBytes(Resources.LIMIT_MEGABYTES << 20);
    }
  }

  @Override
  public boolean has(String name) {
    try {
      return !Resources.leavesTheFolder(name) && Files.isRegularFile(locate(name));
    } catch (InvalidPathException e) {
      return false;
    }
  }

  @Override
  public boolean isWithin(String place, String name) {
    try {
      return locate(name).toRealPath().startsWith(locate(place).toRealPath());
    } catch (IOException | InvalidPathException e) {
      return false;
    }
  }

  @Override
  public List<String> names() {
    return namesIn(folder).stream().map(Resources::plain).toList();
  }

  /** Finds a file, however the disk spells the accents in its path. */
  private Path locate(String name) {
    Path file = folder.toAbsolutePath();
    for (String part : name.split("/", -1)) {
      String[] spellings = Files.exists(file.resolve(part)) ? null : file.toFile().list();
      file =
          file.resolve(
              Stream.of(spellings == null ? new String[0] : spellings)
                  .filter(spelling -> Resources.composed(spelling).equals(part))
                  .findFirst()
                  .orElse(part));
    }
    return file;
  }

  /**
   * Lists the files in and below a folder, in order, with slashes. It leaves out what is hidden or
   * can't be read, and stops at {@link #MOST_FILES}.
   */
  static List<String> namesIn(Path folder) {
    Path top = folder.toAbsolutePath();
    List<String> names = new ArrayList<>();
    var visitor =
        new SimpleFileVisitor<Path>() {
          @Override
          public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes facts) {
            return !inner.equals(top) && isHidden(inner)
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes facts) {
            if (facts.isRegularFile() && !isHidden(file)) {
              String separator = top.getFileSystem().getSeparator();
              names.add(top.relativize(file).toString().replace(separator, "/"));
            }
            return names.size() < MOST_FILES ? FileVisitResult.CONTINUE : FileVisitResult.TERMINATE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException error) {
            return FileVisitResult.CONTINUE;
          }
        };
    try {
      Files.walkFileTree(top, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
    } catch (IOException e) {
      // What was found until then is the answer.
    }
    return names.stream().sorted().toList();
  }

  /** Editors and macOS leave hidden files such as .#Pong.java and ._Pong.java about. */
  static boolean isHidden(Path file) {
    return String.valueOf(file.getFileName()).startsWith(".");
  }
}
