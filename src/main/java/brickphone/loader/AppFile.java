package brickphone.loader;

import brickphone.core.AppCrashException;
import brickphone.core.Program;
import brickphone.io.Errors;
import brickphone.io.InputFiles;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A user's app on disk: a {@code .java} file or a jar.
 *
 * <pre>{@code
 * AppFile file = AppFile.at(Path.of("Pong.java"));
 * Program first = file.load();
 * AppWatcher watcher = file.watch(listener);
 * }</pre>
 */
public final class AppFile {
  /** Hears how each attempt to load an app went. */
  public interface Listener {
    void loaded(Program program);

    void failed(AppLoadException error);
  }

  private static final int SOURCE_LIMIT_MEGABYTES = 1;

  private final Path path;
  private final Watchdog watchdog;
  private final FileStamps stamps = new FileStamps();

  private AppFile(Path path, Watchdog watchdog) {
    this.path = path;
    this.watchdog = watchdog;
  }

  /** Names a file, and reads nothing yet. A call into the app may take two seconds. */
  public static AppFile at(Path path) {
    return new AppFile(path, Watchdog.TWO_SECONDS);
  }

  /** Returns whether a name ends as an app's file does. */
  public static boolean isNamedAsApp(String name) {
    return endsWith(name, ".java") || endsWith(name, ".jar");
  }

  /** Lists the apps in a folder, which need not exist, in order of name. */
  public static List<AppFile> in(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      // Editors and macOS leave hidden files such as .#Pong.java and ._Pong.java about.
      return files
          .filter(file -> isNamedAsApp(file.toString()))
          .filter(file -> !String.valueOf(file.getFileName()).startsWith("."))
          .sorted()
          .map(AppFile::at)
          .toList();
    } catch (IOException e) {
      throw Errors.cannot("read", folder, e);
    }
  }

  /** Returns the same file, with calls that may take as long as a debugger needs. */
  public AppFile withoutTimeout() {
    return new AppFile(path, Watchdog.PATIENT);
  }

  public Path path() {
    return path;
  }

  /**
   * Loads the file as it is now. Throws {@link BadInputException} where it can't be read or
   * compiled, and {@link AppCrashException} where the app's constructor or {@code about()} throws
   * or hangs.
   */
  public Program load() {
    try {
      return read();
    } catch (AppLoadException error) {
      throw new BadInputException(error.getMessage());
    }
  }

  /** Loads the file as it is now, and tells the listener how that went. */
  public void load(Listener listener) {
    Program program;
    try {
      program = read();
    } catch (AppLoadException error) {
      listener.failed(error);
      return;
    } catch (AppCrashException crash) {
      listener.failed(AppLoadException.of(path, crash));
      return;
    } catch (BadInputException unreadable) {
      listener.failed(new AppLoadException(path, 0, "can't be read", unreadable.getMessage()));
      return;
    }
    listener.loaded(program);
  }

  /**
   * Loads the app again, on a thread of its own, whenever its file or a picture that it has asked
   * for differs from what was last loaded. If nothing has been loaded, that is at once.
   */
  public AppWatcher watch(Listener listener) {
    return new AppWatcher(this, stamps, listener);
  }

  /** Makes the first reload as quick as the later ones. */
  void warmUp() {
    if (endsWith(path.toString(), ".java") && hasCompiler()) {
      SourceCompiler.warmUp();
    }
  }

  private Program read() {
    stamps.renew(path);
    if (endsWith(path.toString(), ".jar")) {
      Map<String, byte[]> entries = JarReader.read(path);
      AppCode code = new AppCode(path, entries);
      return new UserProgram(code, PictureFiles.inJar(entries, code.folder()), watchdog);
    }
    if (!endsWith(path.toString(), ".java")) {
      throw AppLoadException.of(path, "not an app", "an app is a .java file or a .jar file.");
    }
    AppCode code = new AppCode(path, compile(InputFiles.readText(path, SOURCE_LIMIT_MEGABYTES)));
    return new UserProgram(code, PictureFiles.beside(path, stamps), watchdog);
  }

  private Map<String, byte[]> compile(String source) {
    if (!hasCompiler()) {
      throw AppLoadException.of(
          path,
          "needs a JDK",
          "this Java has no compiler.\nInstall a JDK, 17 or newer (Eclipse Temurin, or the package"
              + " default-jdk on Debian and Ubuntu), and run Brickphone with its java.");
    }
    return SourceCompiler.compile(path, source);
  }

  /** Asked here, because {@link SourceCompiler} can't even be loaded on a Java without one. */
  private static boolean hasCompiler() {
    return ModuleLayer.boot().findModule("jdk.compiler").isPresent();
  }

  private static boolean endsWith(String name, String ending) {
    return name.toLowerCase(Locale.ROOT).endsWith(ending);
  }
}
