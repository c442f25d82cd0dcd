package brickphone.store;

import brickphone.io.AtomicFile;
import brickphone.io.Errors;
import brickphone.io.Workers;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs the store's writes in order on a worker thread, and reports each error once. */
final class WriteQueue {
  interface Job {
    void run() throws IOException;
  }

  private final Path folder;
  private final Consumer<String> user;
  private final Set<String> reported = ConcurrentHashMap.newKeySet();
  private @Nullable ExecutorService writer;

  WriteQueue(Path folder, Consumer<String> user) {
    this.folder = folder;
    this.user = user;
  }

  /** Does a job later, while no other window is writing. */
  synchronized void later(Job job) {
    if (writer == null) {
      writer = Workers.queue("store");
    }
    writer.execute(() -> locked(job));
  }

  private void locked(Job job) {
    // A file lock keeps out other processes only.
    synchronized (WriteQueue.class) {
      try (FileChannel lock =
          FileChannel.open(
              Files.createDirectories(folder).resolve(".lock"),
              StandardOpenOption.CREATE,
              StandardOpenOption.WRITE)) {
        lockIfPossible(lock);
        job.run();
      } catch (IOException e) {
        report(
            Errors.cannot("save in", folder, e).getMessage()
                + ". Scores and settings last only until you quit.");
      }
    }
  }

  private static void lockIfPossible(FileChannel lock) {
    try {
      lock.lock();
    } catch (IOException e) {
      // Some network drives have no locks. Saving without one is better than not saving.
    }
  }

  static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.toAbsolutePath().getParent());
    AtomicFile.write(file, text);
  }

  /** Moves a damaged file to a name that nothing will overwrite. */
  void setAside(Path file, String error) throws IOException {
    Path aside = file.resolveSibling(file.getFileName() + ".damaged");
    for (int number = 2; Files.exists(aside); number++) {
      aside = file.resolveSibling(file.getFileName() + ".damaged-" + number);
    }
    Files.move(file, aside);
    report(error + " The damaged file is kept as " + aside.getFileName() + ".");
  }

  void report(String message) {
    if (reported.add(message)) {
      user.accept(message);
    }
  }

  /** Waits until all jobs so far are done. */
  synchronized void flush() {
    if (writer != null) {
      writer.shutdown();
      try {
        writer.awaitTermination(30, TimeUnit.SECONDS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
      writer = null;
    }
  }
}
