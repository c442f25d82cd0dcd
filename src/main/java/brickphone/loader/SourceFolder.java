package brickphone.loader;

import brickphone.io.InputFiles;
import brickphone.text.BadInputException;
import brickphone.text.ResourceNames;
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
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The folder of an app's source, with the files in it and below it. */
record SourceFolder(Path folder, FileStamps stamps) implements Resources.Store {
  /** An app may lie in a home folder, which is too large to walk. */
  static final int MOST_FILES = 20_000;

  private static final Pattern APP_CLASS =
      Pattern.compile(
          "(?m)^(?:(?:public|final) )*(?:class|record)\\s[^{;]*\\bimplements\\b[^{;]*\\bApp\\b");
  private static final Pattern USES_API = Pattern.compile("brickphone\\.api");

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
    return namesIn(folder).stream().map(ResourceNames::plain).toList();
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

  /** A folder of pictures, or of plain helpers, is no app. */
  static boolean holdsApp(Path folder) {
    return sources(folder).stream().anyMatch(file -> mentions(file, USES_API));
  }

  /** Finds, uncompiled, the one source that implements App, or else the one named as the folder. */
  static Path mainSource(Path folder) {
    List<Path> sources = sources(folder);
    List<Path> apps = sources.stream().filter(file -> mentions(file, APP_CLASS)).toList();
    if (apps.size() == 1) {
      return apps.get(0);
    }
    String wanted = letters(folder.toAbsolutePath().normalize()) + "java";
    for (Path file : apps.isEmpty() ? sources : apps) {
      if (letters(file).equalsIgnoreCase(wanted)) {
        return file;
      }
    }
    String names =
        apps.stream()
            .map(app -> folder.relativize(app).toString())
            .collect(Collectors.joining(", "));
    throw apps.isEmpty()
        ? AppLoadException.of(
            folder, "no app in it", "there is no app in it. One class must implement App.")
        : AppLoadException.of(
            folder,
            "several apps in it",
            "there are several apps in it: " + names + ". Name the folder after the one to play.");
  }

  private static List<Path> sources(Path folder) {
    return namesIn(folder).stream()
        .filter(name -> name.endsWith(".java"))
        .map(folder::resolve)
        .toList();
  }

  private static boolean mentions(Path source, Pattern pattern) {
    try {
      return pattern.matcher(InputFiles.readText(source, AppFile.SOURCE_LIMIT_MEGABYTES)).find();
    } catch (BadInputException unreadable) {
      return false;
    }
  }

  private static String letters(Path file) {
    return String.valueOf(file.getFileName()).replaceAll("[^\\p{L}\\p{N}]", "");
  }
}
