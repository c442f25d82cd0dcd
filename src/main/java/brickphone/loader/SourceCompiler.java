package brickphone.loader;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.api.App;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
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

/** Compiles one source file in memory, against the JDK and the API alone. */
final class SourceCompiler {
  // Each game loads the classes afresh, and would link each string concatenation afresh too.
  private static final List<String> OPTIONS =
      List.of("-g", "-proc:none", "-Xlint:none", "-XDstringConcat=inline");

  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

  /** Kept between compilations, with its index of the JDK and of Brickphone's jar. */
  private static final StandardJavaFileManager LIBRARY = library();

  private SourceCompiler() {}

  /** Returns the class files by their names in a jar, or throws an {@link AppLoadException}. */
  static synchronized Map<String, byte[]> compile(Path file, String source) {
    var diagnostics = new DiagnosticCollector<JavaFileObject>();
    Map<String, byte[]> classes = new HashMap<>();
    List<Source> sources = List.of(new Source(file, source));
    JavaFileManager files = new ApiOnly(classes);
    if (!JAVAC.getTask(Writer.nullWriter(), files, diagnostics, OPTIONS, null, sources).call()) {
      throw CompileErrors.toException(file, source, diagnostics.getDiagnostics());
    }
    return classes;
  }

  /** Runs all of the compiler's phases, as a first compilation that fails early does not. */
  static void warmUp() {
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
    compile(Path.of("Sample.java"), sample).values().forEach(LoopGuardInjector::inject);
  }

  private static StandardJavaFileManager library() {
    StandardJavaFileManager files = JAVAC.getStandardFileManager(null, Locale.ROOT, UTF_8);
    try {
      URI api = App.class.getProtectionDomain().getCodeSource().getLocation().toURI();
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of(Path.of(api)));
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("Brickphone can't read its own classes", e);
    }
    return files;
  }

  private static final class Source extends SimpleJavaFileObject {
    private final String text;

    /** Stack traces take the file's name from the URI. */
    Source(Path file, String text) {
      super(file.toUri(), Kind.SOURCE);
      this.text = text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    /** A copy such as "Pong (2).java" may hold the public class Pong. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return !simpleName.endsWith("-info");
    }
  }

  private static final class ApiOnly extends ForwardingJavaFileManager<JavaFileManager> {
    private final Map<String, byte[]> classes;

    ApiOnly(Map<String, byte[]> classes) {
      super(LIBRARY);
      this.classes = classes;
    }

    @Override
    public Iterable<JavaFileObject> list(
        Location location, String packageName, Set<Kind> kinds, boolean recurse)
        throws IOException {
      if (location != StandardLocation.CLASS_PATH) {
        return super.list(location, packageName, kinds, recurse);
      }
      return packageName.equals(App.class.getPackageName())
          ? super.list(location, packageName, Set.of(Kind.CLASS), false)
          : List.of();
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
