package brickphone.bench;

import brickphone.desktop.share.ShareWindow;
import brickphone.testing.Games;
import brickphone.testing.Jar;
import brickphone.testing.LivePhone;
import brickphone.testing.XDisplay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Measures the whole phone's GIF beside the screen's, and how soon the share panel answers. */
final class GifSharingBenchmark {
  private static final String GAME = Games.workloadFile("typical").toString();
  private static final int RUNS = 5;

  private final Path folder = Files.createTempDirectory("sharing");

  private GifSharingBenchmark() throws IOException {}

  static void run() throws IOException {
    GifSharingBenchmark benchmark = new GifSharingBenchmark();
    try {
      benchmark.wholePhone().print();
      benchmark.panel().print();
    } finally {
      try (Stream<Path> files = Files.walk(benchmark.folder)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    }
  }

  private Table wholePhone() throws IOException {
    Samples screen = new Samples();
    Samples phone = new Samples();
    Samples covered = new Samples();
    for (int run = 0; run < RUNS; run++) {
      screen.add(export("-o", "screen.gif"));
      phone.add(export("-o", "phone.gif", "--skin", "classic"));
      covered.add(export("-o", "covered.gif", "--cover", "cherry"));
    }
    long screenBytes = Files.size(folder.resolve("screen.gif"));
    long phoneBytes = Files.size(folder.resolve("phone.gif"));
    Table table = new Table("`export` of typical | The screen | The whole phone | Ratio | Target");
    table.row(
        "Bytes | %,d | %,d | %.2f | 3", screenBytes, phoneBytes, (double) phoneBytes / screenBytes);
    table.row(
        "The whole process, ms | %,.0f | %,.0f | %.2f | 2.5",
        screen.median(), phone.median(), phone.median() / screen.median());
    table.row(
        "The same in a cover | | %,.0f | %.2f | 2.5",
        covered.median(), covered.median() / screen.median());
    return table;
  }

  private double export(String... options) {
    ProcessBuilder command = Jar.command(folder, "export", GAME);
    command.command().addAll(List.of(options));
    long start = System.nanoTime();
    Jar.Result result = Jar.run(command);
    if (result.status() != 0) {
      throw new IllegalStateException(result.err());
    }
    return millisSince(start);
  }

  /** Each time runs from before xdotool starts, and each opening is the first of its process. */
  private Table panel() throws IOException {
    Samples opening = new Samples();
    Samples moving = new Samples();
    try (XDisplay display = XDisplay.start()) {
      ShareWindow panel = null;
      for (int run = 0; run <= RUNS; run++) {
        try (LivePhone phone = LivePhone.start(display, folder, "watch", GAME, "--home", "home")) {
          rest(3000);
          if (panel == null) {
            // This run only finds where the panel opens.
            phone.key("e");
            panel = ShareWindow.await(display);
          } else {
            opening.add(open(phone, panel));
            moveHandle(phone, panel, moving);
          }
        }
      }
    }
    Table table = new Table("The share panel, on typical | Median, ms | Worst, ms | Target");
    table.row(
        "From E to a moving preview | %,.0f | %,.0f | 1,000",
        opening.median(), opening.percentile(100));
    table.row(
        "From moving a handle to its picture | %,.0f | %,.0f | 100",
        moving.median(), moving.percentile(100));
    return table;
  }

  private static double open(LivePhone phone, ShareWindow panel) {
    long start = System.nanoTime();
    phone.key("--delay 0 e");
    spinUntil(panel::showsScreen);
    int[] first = panel.preview();
    spinUntil(() -> !Arrays.equals(first, panel.preview()));
    return millisSince(start);
  }

  /** A PNG's preview is still, so that only the handle changes it. */
  private static void moveHandle(LivePhone phone, ShareWindow panel, Samples samples) {
    phone.key("alt+f p alt+t shift+Tab shift+Tab");
    for (int move = 0; move < 6; move++) {
      rest(1200);
      int[] before = panel.preview();
      long start = System.nanoTime();
      phone.key("--delay 0 Prior");
      spinUntil(() -> !Arrays.equals(before, panel.preview()));
      samples.add(millisSince(start));
    }
  }

  private static void spinUntil(BooleanSupplier holds) {
    long start = System.nanoTime();
    while (!holds.getAsBoolean()) {
      if (millisSince(start) > 30_000) {
        throw new IllegalStateException("The panel did not answer.");
      }
      rest(5);
    }
  }

  private static void rest(long millis) {
    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis));
  }

  private static double millisSince(long start) {
    return (System.nanoTime() - start) / 1e6;
  }
}
