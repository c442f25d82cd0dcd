package brickphone.capture;

import brickphone.io.Errors;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.function.Function;

/** Names captures like {@code snake-2026-12-25-183005.gif}, so that none replaces another. */
public final class CaptureFolder {
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("-uuuu-MM-dd-HHmmss", Locale.ROOT);

  private final Path folder;
  private final Clock clock;

  /** The folder is made when it is first needed. */
  public CaptureFolder(Path folder, Clock clock) {
    this.folder = folder;
    this.clock = clock;
  }

  /**
   * Takes a new name and has a writer fill the file. If the writer throws, no file is left.
   *
   * @param subject an app's id, or what else is in the picture
   * @param extension such as {@code gif}
   * @throws BadInputException if the folder can't be written to
   */
  public <T> T save(String subject, String extension, Function<Path, T> writer) {
    Path file = claim(subject.replaceAll("[^A-Za-z0-9-]", "_"), extension);
    try {
      return writer.apply(file);
    } catch (RuntimeException | Error e) {
      try {
        Files.deleteIfExists(file);
      } catch (IOException alsoFailed) {
        e.addSuppressed(alsoFailed);
      }
      throw e;
    }
  }

  /** Creating a file fails if it exists, whichever process made it: that is the lock. */
  private Path claim(String subject, String extension) {
    String stem = subject + STAMP.format(LocalDateTime.now(clock));
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      for (int number = 1; ; number++) {
        Path file = folder.resolve(stem + (number == 1 ? "" : "-" + number) + "." + extension);
        if (created(file)) {
          return file;
        }
      }
    } catch (IOException e) {
      throw Errors.cannot("write to", folder, e);
    }
  }

  private static boolean created(Path file) throws IOException {
    try {
      Files.createFile(file);
      return true;
    } catch (FileAlreadyExistsException taken) {
      return false;
    }
  }
}
