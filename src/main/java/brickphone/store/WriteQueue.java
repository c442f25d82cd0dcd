package brickphone.store;

import brickphone.io.Errors;
import brickphone.io.Workers;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Saves files on a worker thread. Changes that come together make one write, and a write that fails
 * is tried again until it works. Each error is reported once.
 */
final class WriteQueue {
  /** Brings one file up to date. It may run any number of times. */
  interface Job {
    void run() throws IOException;
  }

  /** A refusal to change a file, of which the user has been told. */
  static final class LeftAloneException extends IOException {
    private static final long serialVersionUID = 1;
  }

  /** How long a change waits for the next one. */
  static final Duration PAUSE = Duration.ofMillis(100);

  private static final int MOST_PAUSES = 10;
  private static final int PAUSES_BEFORE_RETRY = 30;
  private static final Duration LOCK_PATIENCE = Duration.ofSeconds(10);
  private static final Duration QUIT_PATIENCE = Duration.ofSeconds(15);

  private final Path folder;
  private final long pauseNanos;
  private final Consumer<String> user;
  private final Set<String> reported = ConcurrentHashMap.newKeySet();
  private final Map<Path, Job> waiting = new LinkedHashMap<>();

  /** The folders whose errors have been reported since all was last well. */
  private final Set<Path> failing = ConcurrentHashMap.newKeySet();

  private @Nullable Thread worker;
  private long due;
  private long dueAtTheLatest;

  WriteQueue(Path folder, Duration pause, Consumer<String> user) {
    this.folder = folder;
    this.pauseNanos = pause.toNanos();
    this.user = user;
  }

  /** Has a file saved soon, while no other window is writing. */
  synchronized void later(Path file, Job job) {
    long now = System.nanoTime();
    if (waiting.isEmpty()) {
      dueAtTheLatest = now + MOST_PAUSES * pauseNanos;
    }
    due = now + Math.min(pauseNanos, dueAtTheLatest - now);
    waiting.put(file, job);
    if (worker == null) {
      worker = Workers.start("store", this::work);
    }
    notifyAll();
  }

  /** Saves what is waiting, with one more try if need be. Returns whether all is on the disk. */
  boolean flush() {
    synchronized (this) {
      worker = null;
      notifyAll();
    }
    // One job may leave work for another, so one pass does not always do.
    saveNow(QUIT_PATIENCE);
    return saveNow(QUIT_PATIENCE);
  }

  /** Saves what is waiting at once. Returns whether all was on the disk within the given time. */
  boolean saveNow(Duration patience) {
    // On another thread, so that a drive that has gone away can't hold up the phone for good.
    Thread saver = Workers.start("store", this::runWaiting);
    try {
      saver.join(patience.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    synchronized (this) {
      return waiting.isEmpty() && !saver.isAlive();
    }
  }

  void report(String message) {
    if (reported.add(message)) {
      user.accept(message);
    }
  }

  /** Reports the first of the files that can't be read for one reason. */
  void cannotRead(Path file, IOException error) {
    if (reported.add(Errors.cannot("read", "", error).getMessage())) {
      user.accept(Errors.cannot("read", file, error).getMessage() + ". It is left alone.");
    }
  }

  private void work() {
    while (awaitTurn()) {
      runWaiting();
    }
  }

  private synchronized boolean awaitTurn() {
    while (Thread.currentThread().equals(worker)) {
      long left = due - System.nanoTime();
      if (left <= 0 && !waiting.isEmpty()) {
        return true;
      }
      try {
        TimeUnit.NANOSECONDS.timedWait(this, waiting.isEmpty() ? Long.MAX_VALUE : left);
      } catch (InterruptedException e) {
        worker = null;
      }
    }
    return false;
  }

  private void runWaiting() {
    // A file lock keeps out other processes only.
    synchronized (WriteQueue.class) {
      Map<Path, Job> jobs = take();
      if (jobs.isEmpty()) {
        return;
      }
      try (FileChannel lock = openLock()) {
        lockIfPossible(lock);
        jobs.entrySet().removeIf(job -> succeeds(job.getKey(), job.getValue()));
        if (jobs.isEmpty()) {
          failing.clear();
        }
      } catch (IOException e) {
        cannotSave(folder, e);
        // The settings may be in another folder, which can be written.
        jobs.entrySet().removeIf(job -> succeeds(job.getKey(), job.getValue()));
      } finally {
        putBack(jobs);
      }
    }
  }

  private synchronized Map<Path, Job> take() {
    Map<Path, Job> jobs = new LinkedHashMap<>(waiting);
    waiting.clear();
    return jobs;
  }

  private synchronized void putBack(Map<Path, Job> failed) {
    if (waiting.isEmpty()) {
      due = System.nanoTime() + PAUSES_BEFORE_RETRY * pauseNanos;
      dueAtTheLatest = due;
    }
    failed.forEach(waiting::putIfAbsent);
  }

  private boolean succeeds(Path file, Job job) {
    try {
      job.run();
      return true;
    } catch (LeftAloneException told) {
      return false;
    } catch (IOException e) {
      cannotSave(file.getParent() == null ? folder : file.getParent(), e);
    } catch (RuntimeException | OutOfMemoryError e) {
      report(Errors.describe(e));
    }
    return false;
  }

  private void cannotSave(Path place, IOException error) {
    if (failing.add(place.startsWith(folder) ? folder : place)) {
      String what = Errors.cannot("save in", place, error).getMessage();
      user.accept(what + ". Brickphone keeps trying until you quit.");
    }
  }

  private FileChannel openLock() throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    return FileChannel.open(
        folder.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
  }

  /** Saving without the lock is better than not saving, if its holder has been suspended. */
  private static void lockIfPossible(FileChannel lock) {
    long giveUp = System.nanoTime() + LOCK_PATIENCE.toNanos();
    try {
      while (lock.tryLock() == null && System.nanoTime() - giveUp < 0) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
      }
    } catch (IOException e) {
      // Some network drives have no locks.
    }
  }
}
