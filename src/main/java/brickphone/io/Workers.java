package brickphone.io;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/**
 * Makes every thread of the program. Each has a name, never keeps the program from ending, and
 * reports whatever it fails to catch.
 */
public final class Workers {
  private static volatile Consumer<String> reporter =
      message -> System.err.println("brickphone: " + message);

  private Workers() {}

  /** Sends failures to the window from now on, in place of the terminal alone. */
  public static void reportTo(Consumer<String> user) {
    reporter = user;
  }

  public static Thread start(String name, Runnable job) {
    Thread thread = prepare(new Thread(job, name));
    thread.start();
    return thread;
  }

  /** Returns a queue of jobs that run in order. Its thread starts with the first job. */
  public static ExecutorService queue(String name) {
    return Executors.newSingleThreadExecutor(job -> prepare(new Thread(job, name)));
  }

  /** Runs a job when the program ends, even by a signal. */
  public static void atExit(String name, Runnable job) {
    Runtime.getRuntime().addShutdownHook(prepare(new Thread(job, name)));
  }

  /** Makes a worker of a thread that must be of its own class. */
  public static Thread prepare(Thread thread) {
    thread.setDaemon(true);
    thread.setUncaughtExceptionHandler((failed, error) -> reporter.accept(Errors.describe(error)));
    return thread;
  }
}
