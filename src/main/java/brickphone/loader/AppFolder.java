package brickphone.loader;

import brickphone.io.InputFiles;
import brickphone.text.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the main source of a folder that is one app, without compiling anything. */
final class AppFolder {
  private static final Pattern APP_CLASS =
      Pattern.compile(
          "(?m)^(?:(?:public|final) )*(?:class|record)\\s[^{;]*\\bimplements\\b[^{;]*\\bApp\\b");
  private static final Pattern USES_API = Pattern.compile("brickphone\\.api");

  private AppFolder() {}

  /** A folder of pictures, or of plain helpers, is no app. */
  static boolean holdsApp(Path folder) {
    return sources(folder).stream().anyMatch(file -> has(file, USES_API));
  }

  /** Returns the one source that implements App, or else the one named as the folder is. */
  static Path mainSource(Path folder) {
    List<Path> sources = sources(folder);
    List<Path> apps = sources.stream().filter(file -> has(file, APP_CLASS)).toList();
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
    return SourceFolder.namesIn(folder).stream()
        .filter(name -> name.endsWith(".java"))
        .map(folder::resolve)
        .toList();
  }

  private static boolean has(Path source, Pattern pattern) {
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
