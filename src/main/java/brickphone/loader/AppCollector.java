package brickphone.loader;

import brickphone.io.Errors;
import brickphone.loader.guard.Watchdog;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Gathers an app's classes and files, for packing. */
final class AppCollector {
  /** These are no part of a game, so nobody needs to hear that they were left out. */
  private static final String NOT_DATA = "META-INF/.*|.*\\.(java|class|replay)";

  /** A library in a jar may require that these go wherever it goes. */
  private static final String LICENCE = "(?i)(.*/)?(licen[cs]e|notice|copying)[^/]*(?<!\\.class)";

  private final List<String> includes;
  private final Watchdog watchdog;

  AppCollector(List<String> includes, Watchdog watchdog) {
    this.includes = includes;
    this.watchdog = watchdog;
  }

  AppContents fromJar(Path jar) {
    Map<String, byte[]> entries = JarReader.read(jar);
    AppCode code = new AppCode(jar, entries);
    Map<String, byte[]> classes = new TreeMap<>(entries);
    classes.keySet().removeIf(name -> !AppCode.isClass(name));
    JarFolder folder = new JarFolder(entries, code.folder());
    List<String> present =
        folder.names().stream().filter(name -> !name.endsWith(".class")).toList();
    WantedFiles wanted = new WantedFiles(folder, present);
    wanted.addNamedIn(classes);
    present.stream().filter(name -> name.matches(LICENCE)).forEach(wanted::include);
    return collect(code, classes, folder, present, wanted);
  }

  AppContents fromSource(Path source) {
    Map<String, byte[]> classes = SourceCompiler.compileForPlayers(source);
    SourceFolder folder = new SourceFolder(source.resolveSibling(""), new FileStamps());
    List<String> present = folder.names();
    if (present.size() >= SourceFolder.MOST_FILES) {
      throw new BadInputException(
          "%s: there are over %s files round it. Give the app a folder of its own."
              .formatted(source, SourceFolder.MOST_FILES));
    }
    WantedFiles wanted = new WantedFiles(folder, present);
    wanted.addNamedIn(SourceCompiler.compileWithRecipes(source));
    return collect(new AppCode(source, classes), classes, folder, present, wanted);
  }

  private AppContents collect(
      AppCode code,
      Map<String, byte[]> classes,
      Resources.Store store,
      List<String> present,
      WantedFiles wanted) {
    includes.forEach(wanted::include);
    Map<String, byte[]> files = new TreeMap<>();
    List<String> links = new ArrayList<>();
    long size = classes.values().stream().mapToLong(bytes -> bytes.length).sum();
    for (String name : wanted.names()) {
      // A link may lead out of the app's folder only where the author has asked for it by name.
      if (!store.isWithin("", name)
          && includes.stream().noneMatch(path -> store.isWithin(Resources.plain(path), name))) {
        links.add(name);
        continue;
      }
      byte[] bytes = read(store, name);
      files.put(name, bytes);
      size += bytes.length;
      if (size > (long) JarReader.LIMIT_MEGABYTES << 20) {
        throw new BadInputException(
            "with %s, the app passes the limit of %s MB."
                .formatted(name, JarReader.LIMIT_MEGABYTES));
      }
    }
    long unnamed =
        present.stream()
            .filter(name -> !wanted.names().contains(name) && !name.matches(NOT_DATA))
            .count();
    UserProgram program = new UserProgram(code, new Resources(new JarFolder(files, "")), watchdog);
    return new AppContents(
        program, code.mainClass(), code.declaresAbout(), classes, files, unnamed, links);
  }

  private static byte[] read(Resources.Store store, String name) {
    try {
      return store.read(name);
    } catch (IOException e) {
      throw Errors.cannot("read", name, e);
    }
  }
}
