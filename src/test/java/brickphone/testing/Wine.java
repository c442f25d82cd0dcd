package brickphone.testing;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Runs Windows' own JDK under Wine, as .ci/wine sets it up, on a display of its own. */
public final class Wine implements AutoCloseable {
  private final Path folder;
  private final XDisplay display = XDisplay.start();

  private Wine(Path folder) {
    this.folder = folder;
  }

  /** Skips the tests, with a line that says so, unless BRICKPHONE_WINE names the folder. */
  public static Wine start() {
    String folder = System.getenv().getOrDefault("BRICKPHONE_WINE", "");
    if (folder.isEmpty()) {
      System.out.println("Skipping the tests under Wine, since BRICKPHONE_WINE is not set.");
      abort("Wine is not set up");
    }
    return new Wine(Path.of(folder).toAbsolutePath());
  }

  /** Returns a path as Windows' programs see it. */
  public static String path(Path file) {
    return "Z:" + file.toAbsolutePath().toString().replace('/', '\\');
  }

  public XDisplay display() {
    return display;
  }

  /** Prepares a Windows program to run in a folder. */
  public ProcessBuilder command(Path place, String... words) {
    ProcessBuilder program = display.on(Jar.command(place)).command("wine");
    program.command().addAll(List.of(words));
    Map<String, String> environment = program.environment();
    environment.put("WINEPREFIX", folder.resolve("prefix").toString());
    environment.put("WINEDEBUG", "-all");
    // Wine's XInput sometimes crashes at exit.
    environment.put("WINEDLLOVERRIDES", "mscoree,mshtml=;winemenubuilder.exe,xinput1_4=d");
    return program;
  }

  public ProcessBuilder java(Path place, String... args) {
    String java = folder.resolve("jdk/Library/lib/jvm/bin/java.exe").toString();
    // With Direct3D, every AWT window is blank under Wine.
    ProcessBuilder program =
        command(place, java, "-Dsun.java2d.d3d=false", "-XX:TieredStopAtLevel=1");
    program.command().addAll(List.of(args));
    return program;
  }

  public ProcessBuilder jar(Path place, String... args) {
    ProcessBuilder program = java(place, "-jar", path(Jar.FILE));
    program.command().addAll(List.of(args));
    return program;
  }

  /** Ends this prefix's server, which is tied to the display. */
  @Override
  public void close() throws IOException {
    Jar.run(command(folder).command("wineserver", "-k"));
    display.close();
  }
}
