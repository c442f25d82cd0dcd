package brickphone.capture;

import brickphone.io.Errors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;

/** A temporary folder, which is made for its first file, and also goes on Ctrl-C. */
public final class ScratchFolder implements AutoCloseable {
  private final Deque<Path> made = new ArrayDeque<>();

  /** Returns a file in it, which is empty at first. Throws {@code BadInputException}. */
  public Path file(String name) {
    try {
      if (made.isEmpty()) {
        note(Files.createTempDirectory("brickphone"));
      }
      Path file = made.getLast().resolve(name);
      return made.contains(file) ? file : note(Files.createFile(file));
    } catch (IOException e) {
      throw Errors.cannot("write to", System.getProperty("java.io.tmpdir"), e);
    }
  }

  private Path note(Path path) {
    made.addFirst(path);
    path.toFile().deleteOnExit();
    return path;
  }

  /** What can't be removed now is tried again at exit. */
  @Override
  public void close() {
    made.forEach(path -> path.toFile().delete());
  }
}
