package brickphone.loader;

import brickphone.io.Workers;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Reloads an app when it is saved. It looks at the few files ten times a second, because the JDK's
 * watch service takes seconds on macOS and misses saves on shared folders.
 */
public final class AppWatcher implements AutoCloseable {
  private static final long LOOK_MILLIS = 100;
  private static final long SETTLE_MILLIS = 40;

  private final AppFile file;
  private final FileStamps stamps;
  private final AppFile.Listener listener;
  private final CountDownLatch closed = new CountDownLatch(1);

  AppWatcher(AppFile file, FileStamps stamps, AppFile.Listener listener) {
    this.file = file;
    this.stamps = stamps;
    this.listener = listener;
    Workers.start("app watcher", this::watch);
  }

  private void watch() {
    if (stamps.isEmpty()) {
      file.load(listener);
    }
    file.warmUp();
    while (staysOpenFor(LOOK_MILLIS)) {
      Map<Path, String> seen = stamps.now();
      // A file that is still changing is only half written.
      if (stamps.showChange(seen) && staysOpenFor(SETTLE_MILLIS) && seen.equals(stamps.now())) {
        file.load(listener);
      }
    }
  }

  private boolean staysOpenFor(long millis) {
    try {
      return !closed.await(millis, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      return false;
    }
  }

  /** Stops watching. A load that is under way is still told to the listener. */
  @Override
  public void close() {
    closed.countDown();
  }
}
