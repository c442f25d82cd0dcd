package brickphone.cli;

import brickphone.io.Platform;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The command that runs this program, as messages name it: a bundle's launcher, or the jar. */
final class OwnCommand {
  private static final @Nullable String LAUNCHER = System.getProperty("jpackage.app-path");

  private OwnCommand() {}

  /** Returns the short name, for the help. */
  static String name() {
    return LAUNCHER == null ? "brickphone" : new File(LAUNCHER).getName().replace(".exe", "");
  }

  /** Returns words that work when they are pasted into the user's shell. */
  static String forShell() {
    if (LAUNCHER == null) {
      return "java -jar " + quote(System.getProperty("java.class.path"));
    }
    return isOnPath(new File(LAUNCHER)) ? name() : quote(LAUNCHER);
  }

  /** Returns whether the first program of the launcher's name on the PATH is the launcher. */
  private static boolean isOnPath(File launcher) {
    String path = Objects.requireNonNullElse(System.getenv("PATH"), "");
    for (String folder : path.split(File.pathSeparator, -1)) {
      File found = new File(folder, launcher.getName());
      if (found.isFile()) {
        try {
          return Files.isSameFile(found.toPath(), launcher.toPath());
        } catch (IOException | InvalidPathException e) {
          return false;
        }
      }
    }
    return false;
  }

  private static String quote(String path) {
    if (Platform.WINDOWS) {
      return path.matches("[\\w.:\\\\/-]+") ? path : '"' + path + '"';
    }
    return path.matches("[\\w./-]+") ? path : "'" + path.replace("'", "'\\''") + "'";
  }
}
