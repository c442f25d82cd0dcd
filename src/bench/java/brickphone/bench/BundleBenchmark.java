package brickphone.bench;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.bundle.LinuxBundle;
import brickphone.testing.Jar;
import brickphone.testing.LivePhone;
import brickphone.testing.XDisplay;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;

/** Measures the launch of the Linux bundle, which must be built, beside a bare AWT window's. */
final class BundleBenchmark {
  private static final int LAUNCHES = 21;

  private BundleBenchmark() {}

  static void run() throws IOException {
    assertThat(LinuxBundle.IMAGE).as("the bundle, which -Pbundle builds").exists();
    Path folder = Files.createTempDirectory(Path.of("target"), "bench").toAbsolutePath();
    ProcessBuilder installed = Jar.command(folder).command(LinuxBundle.IMAGE + "/bin/brickphone");
    ProcessBuilder moved = Jar.command(folder).command(folder + "/moved/bin/brickphone");
    try (XDisplay display = XDisplay.start(1920, 1080)) {
      display.run("cp", "-R", LinuxBundle.IMAGE.toString(), folder + "/moved");
      Watcher watcher = new Watcher(display);
      Rectangle window;
      BooleanSupplier painted;
      try (LivePhone phone = LivePhone.start(display, installed)) {
        phone.awaitScreen("shell/snake-menu");
        Watcher.pause(4000);
        window = phone.bounds();
        // The phone alone, without the strip and the status line.
        painted =
            watcher.remember(
                new Rectangle(window.x, window.y, window.width - 60, window.height - 40));
      }
      ProcessBuilder bare =
          new ProcessBuilder(Jar.JAVA, "-cp", "target/test-classes", BareWindow.class.getName());
      bare.command().add("" + window.width);
      bare.command().add("" + window.height);
      BooleanSupplier filled = () -> display.pixel(960, 540) == BareWindow.AT_REST;

      Samples inPlace = new Samples();
      Samples elsewhere = new Samples();
      Samples bares = new Samples();
      for (int i = 0; i < LAUNCHES; i++) {
        inPlace.add(watcher.launch(installed, painted));
        elsewhere.add(watcher.launch(moved, painted));
        bares.add(watcher.launch(bare, filled));
      }
      Table table = new Table("Launch until painted | Bundle | Bare window | Target");
      addRow(table, "As built or installed", inPlace.median(), bares.median());
      addRow(table, "Moved, so with only the JDK's archive", elsewhere.median(), bares.median());
      table.print();
    }
  }

  private static void addRow(Table table, String name, double ours, double bare) {
    table.row("%s | %.0f ms, %.2f× | %.0f ms | at most 1.3×", name, ours, ours / bare, bare);
  }
}
