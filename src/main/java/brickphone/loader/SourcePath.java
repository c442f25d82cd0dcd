package brickphone.loader;

import brickphone.text.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.SourceVersion;
import javax.tools.SimpleJavaFileObject;
import org.jspecify.annotations.Nullable;

/**
 * Finds the sources round an app's main file. One is read, and watched, only once the compiler asks
 * for it, so the others may be anything.
 */
final class SourcePath {
  final SourceFile main;

  private final FileStamps stamps;
  private final Set<Path> searched = new LinkedHashSet<>();
  private final Map<Path, SourceFile> used = new LinkedHashMap<>();
  private @Nullable BadInputException unreadable;

  SourcePath(SourceFile main, FileStamps stamps) {
    this.main = main;
    this.stamps = stamps;
  }

  /** A source that has only been listed. Its name says which class it holds. */
  final class Neighbour extends SimpleJavaFileObject {
    final String className;
    private final Path path;

    private Neighbour(Path path, String className) {
      super(path.toUri(), Kind.SOURCE);
      this.path = path;
      this.className = className;
    }

    SourceFile read() {
      stamps.note(path);
      return used.computeIfAbsent(path, SourcePath.this::readOrNote);
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return read().text;
    }
  }

  List<Neighbour> list(String packageName) {
    List<Neighbour> sources = new ArrayList<>();
    Path folder = folderOf(packageName);
    searched.add(folder);
    stamps.noteSourcesIn(folder);
    for (Path file : neighboursIn(folder)) {
      sources.add(
          new Neighbour(file, (packageName.isEmpty() ? "" : packageName + ".") + stem(file)));
    }
    return sources;
  }

  /** Finds a type in a file of another name, such as Bullet in Things.java. */
  Optional<SourceFile> declaring(String type) {
    for (Path folder : searched) {
      for (Path file : neighboursIn(folder)) {
        try {
          SourceFile source = SourceFile.read(file);
          if (source.declares(type)) {
            stamps.note(file);
            return Optional.of(source);
          }
        } catch (BadInputException e) {
          // Nothing says that the app needs this one.
        }
      }
    }
    return Optional.empty();
  }

  /** Leaves out copies such as "Hero (2).java", and module-info.java. */
  private List<Path> neighboursIn(Path folder) {
    return FileStamps.sourcesIn(folder).stream()
        .filter(file -> SourceVersion.isIdentifier(stem(file)) && !file.equals(main.path))
        .toList();
  }

  private static String stem(Path source) {
    return String.valueOf(source.getFileName()).replaceFirst("\\.java$", "");
  }

  boolean usedNeighbours() {
    return !used.isEmpty();
  }

  /** Throws if the compiler asked for a file that can't be read. */
  void checkReadable() {
    if (unreadable != null) {
      throw unreadable;
    }
  }

  /** The compiler would take an exception for a bug of its own. */
  private SourceFile readOrNote(Path file) {
    try {
      return SourceFile.read(file);
    } catch (BadInputException error) {
      unreadable = error;
      return new SourceFile(file, "");
    }
  }

  /**
   * The main file's folder is its package's, whatever it is called. The rest are relative to it.
   */
  private Path folderOf(String packageName) {
    Path own = Path.of("root", main.packageName().split("\\.", -1));
    Path wanted = Path.of("root", packageName.split("\\.", -1));
    Path way = own.relativize(wanted);
    Path folder = main.path.resolveSibling("");
    boolean laidOut =
        folder.toAbsolutePath().normalize().endsWith(main.packageName().replace('.', '/'));
    boolean stray = way.startsWith("..") && !laidOut;
    return folder.resolve(stray ? Path.of("root").relativize(wanted) : way);
  }
}
