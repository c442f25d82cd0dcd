package brickphone.capture;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;

/** A temporary folder, which also goes on Ctrl-C. */
public final class ScratchFolder implements Closeable {
  private final Deque<Path> made = new ArrayDeque<>();

  public ScratchFolder() throws IOException {
    note(Files.createTempDirectory("brickphone"));
  }

  /** Makes an empty file in it. */
  public Path file(String name) throws IOException {
    return note(Files.createFile(made.getLast().resolve(name)));
  }

  private Path note(Path path) {
    made.addFirst(path);
    path.toFile().deleteOnExit();
    return path;
  }

  @Override
  public void close() throws IOException {
    for (Path path : made) {
      Files.deleteIfExists(path);
    }
  }
}
