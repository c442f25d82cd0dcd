package brickphone.host;

import brickphone.capture.CaptureFolder;
import brickphone.io.AtomicFile;
import brickphone.io.Workers;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Writes finished captures, in order. One that the disk refuses stays in memory, and is tried again
 * until the phone is switched off.
 */
final class FileQueue {
  private static final int RETRY_SECONDS = 3;

  /**
   * A file that is yet to be written.
   *
   * @param place where it must go, or null for a new name among the captures
   * @param saved is told of the file, once it is whole
   */
  record Entry(
      String subject,
      String extension,
      AtomicFile.Contents contents,
      @Nullable Path place,
      Consumer<Path> saved) {}

  private final Executor thread = Workers.queue("capture files");
  private final Supplier<Path> folder;
  private final Consumer<String> problems;

  /** Belongs to the queue's thread. */
  private final List<Entry> refused = new ArrayList<>();

  FileQueue(Supplier<Path> folder, Consumer<String> problems) {
    this.folder = folder;
    this.problems = problems;
  }

  void add(Entry entry) {
    thread.execute(
        () -> {
          // An older game must not come back over a newer one.
          refused.removeIf(older -> older.place != null && older.place.equals(entry.place));
          try {
            write(entry, folder.get(), entry.place);
          } catch (BadInputException error) {
            problems.accept("Not saved yet, but kept while the phone is on: " + error.getMessage());
            refused.add(entry);
            retryLater(entry);
          }
        });
  }

  private void retryLater(Entry entry) {
    CompletableFuture.delayedExecutor(RETRY_SECONDS, TimeUnit.SECONDS, thread)
        .execute(
            () -> {
              if (refused.contains(entry) && !retry(entry)) {
                retryLater(entry);
              }
            });
  }

  private boolean retry(Entry entry) {
    try {
      write(entry, folder.get(), entry.place);
      return refused.remove(entry);
    } catch (BadInputException toldAlready) {
      return false;
    }
  }

  /** Waits until each file has been tried once. */
  void drain() {
    CompletableFuture.runAsync(() -> {}, thread).join();
  }

  /** Tries the refused files a last time, and then puts them in the system's temporary folder. */
  void close() {
    CompletableFuture.runAsync(() -> List.copyOf(refused).forEach(this::rescue), thread).join();
  }

  private void rescue(Entry entry) {
    if (retry(entry)) {
      return;
    }
    refused.remove(entry);
    try {
      Path file = write(entry, Files.createTempDirectory("brickphone-rescued"), null);
      problems.accept("a file could not be saved in its place, so it is at " + file);
    } catch (IOException | BadInputException error) {
      problems.accept(
          "the " + entry.extension + " of " + entry.subject + " is lost: " + error.getMessage());
    }
  }

  private static Path write(Entry entry, Path folder, @Nullable Path place) {
    UnaryOperator<Path> write =
        name -> {
          AtomicFile.save(name, entry.contents);
          return name;
        };
    Path file =
        place != null
            ? write.apply(place)
            : new CaptureFolder(folder).save(entry.subject, entry.extension, write);
    entry.saved.accept(file);
    return file;
  }
}
