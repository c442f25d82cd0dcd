package brickphone.io;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes the temporary files of {@link AtomicFile}, and removes those that a killed run left. */
public final class TemporaryFiles {
  /** The process's id, and a random number in case another machine shares the folder. */
  private static final String OWNER =
      ProcessHandle.current().pid()
          + "-"
          + Long.toHexString(ThreadLocalRandom.current().nextLong());

  private static final long STALE_MILLIS = TimeUnit.HOURS.toMillis(1);

  private TemporaryFiles() {}

  /** Creates an empty file in the same folder. It goes at exit, even on Ctrl-C. */
  static Path beside(Path file) throws IOException {
    // Names are used again, since the JDK keeps each one until exit.
    for (int number = 1; ; number++) {
      Path temporary = file.resolveSibling(".brickphone-" + OWNER + "-" + number + ".part");
      try {
        // This runs after the shutdown hooks, which may still be saving files.
        temporary.toFile().deleteOnExit();
        return Files.createFile(temporary);
      } catch (FileAlreadyExistsException inUse) {
        // Another thread has it.
      } catch (IllegalStateException e) {
        throw new IOException("the program is ending", e);
      }
    }
  }

  /**
   * Removes the temporary files in a folder, and in the folders directly inside it, whose process
   * is gone or that are an hour old.
   */
  public static void sweep(Path folder) {
    sweep(folder, 1);
  }

  private static void sweep(Path folder, int depth) {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        String name = file.getFileName().toString();
        if (name.startsWith(".brickphone-") && name.endsWith(".part")) {
          removeIfStale(file);
        } else if (depth > 0 && Files.isDirectory(file)) {
          sweep(file, depth - 1);
        }
      }
    } catch (IOException | DirectoryIteratorException e) {
      // A missing folder has none, and an unreadable one is tried again at the next launch.
    }
  }

  private static void removeIfStale(Path file) {
    Matcher owner =
        Pattern.compile("\\.brickphone-(\\d{1,18})-.*").matcher(file.getFileName().toString());
    try {
      if ((owner.matches() && ProcessHandle.of(Long.parseLong(owner.group(1))).isEmpty())
          || System.currentTimeMillis() - Files.getLastModifiedTime(file).toMillis()
              > STALE_MILLIS) {
        Files.delete(file);
      }
    } catch (IOException e) {
      // Another window was quicker, or the next launch will try again.
    }
  }
}
