package brickphone.store;

import brickphone.shell.storage.Storage;
import brickphone.testing.DraftsContract;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

class FileDraftsTest extends DraftsContract {
  @TempDir Path home;
  private final List<FileStorage> windows = new ArrayList<>();
  private volatile boolean full;

  @Override
  protected Storage window() {
    Path watched =
        WatchedFileSystem.of(
            home,
            (operation, file) -> {
              if (full && operation.equals("write")) {
                throw new IOException("no space left on device");
              }
            });
    FileStorage window =
        new FileStorage(UserDirectories.at(watched), Duration.ofDays(1), told -> {});
    windows.add(window);
    return window;
  }

  @Override
  protected void settle() {
    windows.forEach(FileStorage::flush);
  }

  @Override
  protected void fill() {
    full = true;
  }
}
