package brickphone.loader;

import brickphone.core.AppCrashException;
import brickphone.core.Program;
import brickphone.io.Errors;
import brickphone.io.Workers;
import brickphone.loader.guard.Watchdog;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * A user's app on disk: a {@code .java} file with the sources that it uses, a folder of them, or a
 * jar.
 *
 * <pre>{@code
 * AppFile file = AppFile.at(Path.of("Pong.java"));
 * Program first = file.load();
 * file.watch(() -> play(file.load()));
 * }</pre>
 */
public final class AppFile {

  static final int OLDEST_JAVA = 17;
  static final int SOURCE_LIMIT_MEGABYTES = 1;

  /** The JDK's watch service takes seconds on macOS, and misses saves on shared folders. */
  private static final long LOOK_MILLIS = 100;

  private static final long SETTLE_MILLIS = 40;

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

  /** Returns whether a path is a folder with an app's sources in it. */
  public static boolean isFolderOfApp(Path path) {
    return Files.isDirectory(path) && SourceFolder.holdsApp(path);
  }

  /** Lists the apps in a folder, which need not exist, in order of name. */
  public static List<AppFile> in(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> !SourceFolder.isHidden(file))
          .filter(file -> isNamedAsApp(file.toString()) || isFolderOfApp(file))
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

  /** Undoes {@link #withoutTimeout} for every app and for the calls under way, so as to quit. */
  public static void restoreTimeouts() {
    Watchdog.PATIENT.limitTo(Watchdog.TWO_SECONDS);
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
    stamps.renew();
    if (Files.isDirectory(path)) {
      stamps.noteSourcesIn(path);
    } else {
      stamps.note(path);
    }
    if (isJar()) {
      return loadJar();
    }
    Path source = mainSource();
    stamps.note(source);
    AppCode code = new AppCode(source, SourceCompiler.compile(source, stamps));
    Resources beside = new Resources(new SourceFolder(source.resolveSibling(""), stamps));
    return new UserProgram(code, beside, watchdog);
  }

  /** Loads the file as it is now. Whatever goes wrong is an {@link AppLoadException}. */
  public Program loadOrExplain() {
    try {
      return load();
    } catch (AppCrashException crash) {
      throw AppLoadException.of(path, crash);
    } catch (BadInputException unreadable) {
      throw unreadable instanceof AppLoadException explained
          ? explained
          : new AppLoadException(path, 0, "can't be read", unreadable.getMessage());
    }
  }

  /**
   * Runs a job that loads the app again, on a thread of its own, whenever a source that it uses or
   * a file that it has asked for differs from what was last loaded. If nothing has been loaded,
   * that is at once.
   *
   * @return stops the watching. A load that is under way runs to its end
   */
  public Runnable watch(Runnable reload) {
    AtomicBoolean watching = new AtomicBoolean(true);
    Workers.start("app watcher", () -> reloadWhile(watching, reload));
    return () -> watching.set(false);
  }

  private void reloadWhile(AtomicBoolean watching, Runnable reload) {
    if (stamps.isEmpty()) {
      reload.run();
    }
    if (isCompilable()) {
      // This makes the first reload as quick as the later ones.
      SourceCompiler.warmUp();
    }
    while (watching.get()) {
      Map<Path, String> seen = stamps.now();
      boolean changed = stamps.showChange(seen);
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(changed ? SETTLE_MILLIS : LOOK_MILLIS));
      // A file that is still changing is only half written.
      if (changed && watching.get() && seen.equals(stamps.now())) {
        reload.run();
      }
    }
  }

  /**
   * Gathers the app's classes, the files that they name, and those that some paths or globs add. It
   * throws as {@link #load()} does.
   */
  public AppContents collect(List<String> includes) {

    return isJar()
        ? AppCollector.fromJar(path, includes, watchdog)
        : AppCollector.fromSource(mainSource(), includes, watchdog);
  }

  /** Returns whether this is source that is there to compile, so that a save can mend an error. */
  public boolean isCompilable() {
    boolean source = endsWith(path.toString(), ".java") && Files.isRegularFile(path);
    return hasCompiler() && (source || isFolderOfApp(path));
  }

  private boolean isJar() {
    return endsWith(path.toString(), ".jar");
  }

  /** Loads the file as a jar, whatever a player has called it. */
  public Program loadJar() {
    Map<String, byte[]> entries = JarFolder.entriesOf(path);
    AppCode code = new AppCode(path, entries);
    return new UserProgram(code, new Resources(new JarFolder(entries, code.folder())), watchdog);
  }

  /** Returns the file to compile, or says why there is none, or nothing to compile it with. */
  private Path mainSource() {
    Path source = Files.isDirectory(path) ? SourceFolder.mainSource(path) : path;
    if (!endsWith(source.toString(), ".java")) {
      throw AppLoadException.of(
          path, "not an app", "an app is a .java file or a .jar file, or a folder of sources.");
    }
    if (!hasCompiler()) {
      throw AppLoadException.of(
          path,
          "needs a JDK",
          "this Java has no compiler.\nInstall a JDK, 17 or newer (Eclipse Temurin, or the package"
              + " default-jdk on Debian and Ubuntu), and run Brickphone with its java.");
    }
    return source;
  }

  /** Asked here, because {@link SourceCompiler} can't even be loaded on a Java without one. */
  private static boolean hasCompiler() {
    return ModuleLayer.boot().findModule("jdk.compiler").isPresent();
  }

  private static boolean endsWith(String name, String ending) {
    return name.toLowerCase(Locale.ROOT).endsWith(ending);
  }
}
