package brickphone.loader;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.io.Errors;
import brickphone.loader.guard.Watchdog;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarFile;

/** Gathers an app's classes and files, for packing. */
final class AppCollector {
  private static final String ADVICE = " Give the app a folder of its own.";

  private AppCollector() {}

  static AppContents fromJar(Path jar, Watchdog watchdog) {
    Map<String, byte[]> entries = JarReader.read(jar);
    AppCode code = new AppCode(jar, entries);
    String folder = code.folder();
    Map<String, byte[]> classes = new TreeMap<>();
    Map<String, byte[]> files = new TreeMap<>();
    entries.forEach(
        (name, bytes) -> {
          if (name.endsWith(".class")) {
            classes.put(name, bytes);
          } else if (name.equals(JarFile.MANIFEST_NAME) || name.equals(AppCode.MAIN_CLASS)) {
            // These describe the old jar.
          } else if (name.startsWith(folder)) {
            files.put(name.substring(folder.length()), bytes);
          } else {
            files.putIfAbsent(name, bytes);
          }
        });
    return contents(code, classes, files, List.of(), watchdog);
  }

  static AppContents fromSource(Path source, Map<String, byte[]> classes, Watchdog watchdog) {
    AppCode code = new AppCode(source, classes);
    Path folder = source.resolveSibling("");
    List<String> names = SourceFolder.namesIn(folder);
    if (names.size() >= SourceFolder.MOST_FILES) {
      throw new BadInputException(
          source + ": there are over " + SourceFolder.MOST_FILES + " files round it." + ADVICE);
    }
    Map<String, byte[]> files = new TreeMap<>();
    long room = (long) JarReader.LIMIT_MEGABYTES << 20;
    room -= classes.values().stream().mapToLong(bytes -> bytes.length).sum();
    for (String name : names.stream().filter(AppCollector::isTaken).toList()) {
      try {
        room -= Files.size(folder.resolve(name));
        if (room < 0) {
          throw new BadInputException(
              "%s: with %s, the files round it pass the limit of %s MB.%s"
                  .formatted(source, name, JarReader.LIMIT_MEGABYTES, ADVICE));
        }
        files.put(name, Files.readAllBytes(folder.resolve(name)));
      } catch (IOException e) {
        throw Errors.cannot("read", name, e);
      } catch (InvalidPathException e) {
        throw new BadInputException("this system can't spell " + name + ". Rename the file.");
      }
    }
    return contents(code, classes, files, leftOut(names, classes), watchdog);
  }

  private static boolean isTaken(String name) {
    return name.matches("(?is).*\\.(png|txt)");
  }

  /** A class file holds its string literals as they are. */
  private static List<String> leftOut(List<String> names, Map<String, byte[]> classes) {
    List<String> code = classes.values().stream().map(bytes -> new String(bytes, UTF_8)).toList();
    return names.stream()
        .filter(name -> name.contains(".") && !name.endsWith(".java") && !isTaken(name))
        .filter(name -> code.stream().anyMatch(text -> text.contains(name)))
        .toList();
  }

  private static AppContents contents(
      AppCode code,
      Map<String, byte[]> classes,
      Map<String, byte[]> files,
      List<String> leftOut,
      Watchdog watchdog) {
    UserProgram program = new UserProgram(code, Resources.inJar(files, ""), watchdog);
    return new AppContents(program, code.mainClass(), classes, files, leftOut);
  }
}
