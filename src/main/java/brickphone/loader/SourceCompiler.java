package brickphone.loader;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.api.App;
import brickphone.io.InputFiles;
import brickphone.loader.guard.LoopGuardInjector;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Compiles an app's sources in memory, against the JDK and the API alone. */
final class SourceCompiler {
  // Each game loads the classes afresh, and would link each string concatenation afresh too.
  private static final List<String> OPTIONS =
      List.of("-g", "-proc:none", "-Xlint:none", "-XDstringConcat=inline");

  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

  /** Kept between compilations, with its index of the JDK and of Brickphone's jar. */
  private static final StandardJavaFileManager LIBRARY = library();

  private SourceCompiler() {}

  /** Returns the class files by their names in a jar, or throws an {@link AppLoadException}. */
  static synchronized Map<String, byte[]> compile(Path file, FileStamps stamps) {
    return compile(file, stamps, OPTIONS);
  }

  /** Compiles for the oldest Java that a player may have, unless the app needs a newer one. */
  static synchronized Map<String, byte[]> compileForPlayers(Path file) {
    if (Runtime.version().feature() > AppFile.OLDEST_JAVA) {
      List<String> options = new ArrayList<>(OPTIONS);
      options.addAll(List.of("--release", "" + AppFile.OLDEST_JAVA));
      try {
        return compile(file, new FileStamps(), options);
      } catch (AppLoadException tooNew) {
        // If the fault is another, it is told below.
      }
    }
    return compile(file, new FileStamps());
  }

  /** Compiles each concatenation to one recipe, which shows its fixed parts. */
  static synchronized Map<String, byte[]> compileWithRecipes(Path file) {
    return compile(file, new FileStamps(), List.of("-proc:none"));
  }

  private static Map<String, byte[]> compile(Path file, FileStamps stamps, List<String> options) {
    SourceFile main = SourceFile.read(file);
    SourcePath neighbours = new SourcePath(main, stamps);
    Set<SourceFile> units = new TreeSet<>(Comparator.comparing(source -> source.path));
    units.add(main);
    Attempt attempt = new Attempt(units, neighbours, options);
    while (!attempt.succeeded && units.addAll(attempt.sourcesOfMissingTypes(neighbours))) {
      attempt = new Attempt(units, neighbours, options);
    }
    if (attempt.succeeded) {
      stamps.forgetFolders();
      return attempt.classes;
    }
    if (neighbours.usedNeighbours()) {
      // An unrelated Key.java or List.java hides the type that an app of one file imports.
      Attempt alone = new Attempt(List.of(main), null, options);
      if (alone.succeeded) {
        return alone.classes;
      }
    }
    neighbours.checkReadable();
    throw CompileErrors.toException(main, attempt.diagnostics.getDiagnostics());
  }

  /** Runs all of the compiler's phases, as a first compilation that fails early does not. */
  static synchronized void warmUp() {
    String sample =
        """
        import brickphone.api.*;
        class Sample implements App {
          java.util.List<Key> keys = new java.util.ArrayList<>();
          public void draw(Screen screen) {
            for (Key key : keys) switch (key) { case ONE -> keys.removeIf(k -> k.dx() < 0.5); }
            screen.text(Font.BOLD, "" + Math.max(1, keys.size()), 0, 0);
          }
        }
        """;
    SourceFile source = new SourceFile(Path.of("Sample.java"), sample);
    new Attempt(List.of(source), null, OPTIONS).classes.values().forEach(LoopGuardInjector::inject);
  }

  private static StandardJavaFileManager library() {
    StandardJavaFileManager files = JAVAC.getStandardFileManager(null, Locale.ROOT, UTF_8);
    try {
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of(InputFiles.ownJar()));
    } catch (IOException e) {
      throw new IllegalStateException("Brickphone can't read its own classes", e);
    }
    return files;
  }

  /** One run of the compiler. It shows it the API and the other sources, and keeps the classes. */
  private static final class Attempt extends ForwardingJavaFileManager<JavaFileManager> {
    final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    final Map<String, byte[]> classes = new HashMap<>();
    final boolean succeeded;
    private final @Nullable SourcePath neighbours;

    Attempt(Collection<SourceFile> units, @Nullable SourcePath neighbours, List<String> options) {
      super(LIBRARY);
      this.neighbours = neighbours;
      succeeded =
          JAVAC.getTask(Writer.nullWriter(), this, diagnostics, options, null, units).call();
    }

    List<SourceFile> sourcesOfMissingTypes(SourcePath neighbours) {
      return CompileErrors.missingTypes(diagnostics.getDiagnostics()).stream()
          .flatMap(type -> neighbours.declaring(type).stream())
          .toList();
    }

    @Override
    public Iterable<JavaFileObject> list(
        Location location, String packageName, Set<Kind> kinds, boolean recurse)
        throws IOException {
      if (location != StandardLocation.CLASS_PATH) {
        return super.list(location, packageName, kinds, recurse);
      } else if (packageName.equals(App.class.getPackageName())) {
        return super.list(location, packageName, Set.of(Kind.CLASS), false);
      }
      return neighbours == null ? List.of() : List.copyOf(neighbours.list(packageName));
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
      return file instanceof SourcePath.Neighbour neighbour
          ? neighbour.className
          : super.inferBinaryName(location, file);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String className, Kind kind, FileObject sibling) {
      return new SimpleJavaFileObject(URI.create("memory:///App.class"), kind) {
        @Override
        public OutputStream openOutputStream() {
          return new ByteArrayOutputStream() {
            @Override
            public void close() {
              classes.put(AppCode.entryOf(className), toByteArray());
            }
          };
        }
      };
    }
  }
}
