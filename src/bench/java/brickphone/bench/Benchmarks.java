package brickphone.bench;

import java.util.concurrent.Callable;

/** Runs the benchmarks that are named, such as "gif,window". Each prints Markdown tables. */
public final class Benchmarks {
  private Benchmarks() {}

  public static void main(String[] args) throws Exception {
    System.setProperty("java.awt.headless", "true");
    for (String name : args[0].split(",", -1)) {
      switch (name) {
        case "gif" -> {
          GifBenchmark.run();
          GifSharingBenchmark.run();
        }
        case "sharing" -> GifSharingBenchmark.run();
        case "window" -> WindowBenchmark.run();
        case "launch" -> WindowBenchmark.launches();
        case "bundle" -> BundleBenchmark.run();
        case "continue" -> ContinueBenchmark.run();
        case "duel" -> DuelBenchmark.run();
        case "race" -> {
          WindowBenchmark.race();
          runInPage("WebRace");
        }
        case "web" -> runInPage("WebBenchmark");
        default -> throw new IllegalArgumentException("There is no benchmark named " + name);
      }
    }
  }

  /** Only the profile "web" compiles these. */
  private static void runInPage(String name) throws Exception {
    Class.forName("brickphone.bench." + name)
        .asSubclass(Callable.class)
        .getConstructor()
        .newInstance()
        .call();
  }
}
