package brickphone.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The folders that hold the user's files. None of them need exist yet.
 *
 * @param config holds the settings file
 * @param data holds scores, paused games, tunes, skins and apps
 * @param cache holds whatever may be thrown away
 * @param capturesFolder is null where Windows must be asked for it
 */
public record UserDirectories(Path config, Path data, Path cache, @Nullable Path capturesFolder) {
  /** Returns a home that keeps everything in one folder. */
  public static UserDirectories at(Path folder) {
    return new UserDirectories(folder, folder, folder.resolve("cache"), folder.resolve("captures"));
  }

  /** Returns the folders that this system intends for the purpose. */
  public static UserDirectories systemDefault() {
    return systemDefault(
        System.getProperty("os.name"), System.getProperty("user.home"), System.getenv());
  }

  static UserDirectories systemDefault(
      String system, String userHome, Map<String, String> environment) {
    if (system.startsWith("Windows")) {
      Path user = Path.of(userHome);
      Path data =
          folder(environment, "APPDATA", user.resolve("AppData/Roaming")).resolve("Brickphone");
      Path local = folder(environment, "LOCALAPPDATA", user.resolve("AppData/Local"));
      return new UserDirectories(data, data, local.resolve("Brickphone/cache"), null);
    }
    Path user = folder(environment, "HOME", Path.of(userHome));
    if (system.startsWith("Mac")) {
      Path data = user.resolve("Library/Application Support/Brickphone");
      return new UserDirectories(
          data,
          data,
          user.resolve("Library/Caches/Brickphone"),
          user.resolve("Pictures/Brickphone"));
    }
    Path config = folder(environment, "XDG_CONFIG_HOME", user.resolve(".config"));
    return new UserDirectories(
        config.resolve("brickphone"),
        folder(environment, "XDG_DATA_HOME", user.resolve(".local/share")).resolve("brickphone"),
        folder(environment, "XDG_CACHE_HOME", user.resolve(".cache")).resolve("brickphone"),
        folder(environment, "XDG_PICTURES_DIR", pictures(config, user)).resolve("Brickphone"));
  }

  private static Path folder(Map<String, String> environment, String variable, Path otherwise) {
    Path named = Path.of(environment.getOrDefault(variable, ""));
    return named.isAbsolute() ? named : otherwise;
  }

  /** Desktops translate the pictures folder's name, and note it in user-dirs.dirs. */
  private static Path pictures(Path config, Path user) {
    String start = "XDG_PICTURES_DIR=\"";
    try {
      for (String line : Files.readAllLines(config.resolve("user-dirs.dirs"))) {
        if (line.startsWith(start) && line.lastIndexOf('"') > start.length()) {
          String folder = line.substring(start.length(), line.lastIndexOf('"'));
          return user.resolve(folder.replace("$HOME", user.toString()));
        }
      }
    } catch (IOException | InvalidPathException e) {
      // Then the English name is the best guess.
    }
    return user.resolve("Pictures");
  }

  /** Returns the folders of a packed game, whose settings and saves are its own. */
  public UserDirectories ofPackedGame(String id) {
    Path own = data.resolve("packed").resolve(FileNames.ofFolder(id));
    return new UserDirectories(own, own, cache, capturesFolder);
  }

  public Path settingsFile() {
    return config.resolve("settings.txt");
  }

  public Path skins() {
    return data.resolve("skins");
  }

  public Path apps() {
    return data.resolve("apps");
  }

  /** On Windows this loads JNA, so the launch must not wait for it. */
  public Path captures() {
    return capturesFolder != null
        ? capturesFolder
        : WindowsFolders.pictures().resolve("Brickphone");
  }
}
