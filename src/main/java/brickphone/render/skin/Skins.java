package brickphone.render.skin;

import brickphone.io.InputFiles;
import brickphone.io.Platform;
import brickphone.io.TypedPaths;
import brickphone.text.BadInputException;
import brickphone.text.Spelling;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The skins to choose from: the built-in ones, and the SVG files in a folder, if it exists. */
public record Skins(Path folder) {
  public static final String DEFAULT = "classic";

  public static final List<String> BUILT_IN = List.of(DEFAULT, "slim", "aerial", "compact");
  private static final String EXTENSION = ".svg";

  /** Returns the built-in names, and then the user's in order. */
  public List<String> names() {
    Set<String> names = new LinkedHashSet<>(BUILT_IN);
    names.addAll(files().keySet());
    return List.copyOf(names);
  }

  /**
   * Finds a skin by its name, in any letter case, or by its path. A user's skin takes the place of
   * a built-in one of the same name.
   *
   * @throws BadInputException if there is none
   */
  public Skin find(String nameOrFile) {
    Map<String, Path> files = files();
    String name = nameOf(nameOrFile);
    Path path = TypedPaths.parse(nameOrFile, Platform.WINDOWS);
    boolean looksLikeFile = isSvg(nameOrFile) || path.getParent() != null;
    if (looksLikeFile && Files.exists(path)) {
      return Skin.read(path);
    } else if (files.containsKey(name)) {
      return Skin.read(files.get(name));
    } else if (looksLikeFile || (!BUILT_IN.contains(name) && Files.isRegularFile(path))) {
      return Skin.read(path);
    } else if (BUILT_IN.contains(name)) {
      return builtIn(name);
    }
    throw new BadInputException(Spelling.unknown("skin", nameOrFile, names()));
  }

  /** Returns a file's name in lower case, without its extension. */
  static String nameOf(String file) {
    int end = file.length() - (isSvg(file) ? EXTENSION.length() : 0);
    return file.substring(0, end).toLowerCase(Locale.ROOT);
  }

  /** Returns a built-in skin, even where a user has one of the same name. */
  public static Skin builtIn(String name) {
    byte[] svg = InputFiles.resource("skins/" + name + EXTENSION).orElseThrow();
    return new Skin(name, name + EXTENSION, svg, true);
  }

  private static boolean isSvg(String file) {
    return file.toLowerCase(Locale.ROOT).endsWith(EXTENSION);
  }

  private Map<String, Path> files() {
    Map<String, Path> files = new TreeMap<>();
    if (Files.isDirectory(folder)) {
      try (DirectoryStream<Path> all = Files.newDirectoryStream(folder)) {
        for (Path file : all) {
          String name = file.getFileName().toString();
          if (isSvg(name) && !name.startsWith(".") && Files.isRegularFile(file)) {
            files.put(nameOf(name), file);
          }
        }
      } catch (IOException e) {
        // The built-in skins still work.
      }
    }
    return files;
  }
}
