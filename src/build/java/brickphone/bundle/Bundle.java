package brickphone.bundle;

import brickphone.desktop.window.IconFiles;
import brickphone.io.Platform;
import brickphone.testing.Jar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Makes this system's bundle in target/bundle, from the built jar. See docs/platforms.md. */
public final class Bundle {
  public static final Path FOLDER = Path.of("target/bundle").toAbsolutePath();
  static final Path WORK = FOLDER.resolve("work");
  static final Path SOURCES = Path.of("src/build/bundle").toAbsolutePath();

  /** For a quick start. With no log, a stale class-data archive prints nothing. */
  static final String JVM_OPTIONS =
      "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Xlog:disable";

  /** Windows tells upgrades by this, so it must never change. */
  private static final String UPGRADE_ID = "5d0c3f0e-8a54-4b7e-9a57-33104848b1c7";

  private final String version;
  private final Path runtime = WORK.resolve("runtime");
  private final Path input = WORK.resolve("input");

  private Bundle(String version) {
    this.version = version;
  }

  /** Takes the version. */
  public static void main(String[] args) throws IOException {
    System.setProperty("java.awt.headless", "true");
    Steps.delete(FOLDER);
    new Bundle(args[0]).build();
    Steps.delete(WORK);
    System.out.println("The bundle is in " + FOLDER);
  }

  private void build() throws IOException {
    Path jar = Files.copy(Jar.FILE, Files.createDirectories(input).resolve("brickphone.jar"));
    Files.writeString(input.resolve("LICENCES.txt"), licences());
    BundledRuntime.build(runtime, jar);
    if (Platform.WINDOWS) {
      windows();
    } else if (Platform.MAC) {
      mac();
    } else {
      Path icon = Files.write(WORK.resolve("icon.png"), IconFiles.png(256));
      jpackage("app-image", List.of("--name", "brickphone", "--icon", icon));
      LinuxBundle.finish(version);
    }
  }

  /** Returns the jar's licence texts as one, for those who don't look inside a jar. */
  static String licences() throws IOException {
    Path folder = Path.of("src/main/resources/META-INF");
    List<Path> files = new ArrayList<>(List.of(folder.resolve("NOTICE.txt"), Path.of("LICENSE")));
    try (Stream<Path> others = Files.list(folder.resolve("licences"))) {
      files.addAll(others.sorted().toList());
    }
    StringBuilder all =
        new StringBuilder("The terms of the bundle's Java are in its folder legal.\n");
    for (Path file : files) {
      all.append("\n==== ")
          .append(file.getFileName())
          .append("\n\n")
          .append(Files.readString(file));
    }
    return all.toString();
  }

  private void windows() throws IOException {
    Path icon = Files.write(WORK.resolve("icon.ico"), IconFiles.ico());
    String console = "brickphone-cli=" + SOURCES.resolve("windows/console.properties");
    List<Object> app = List.of("--name", "Brickphone", "--icon", icon, "--add-launcher", console);
    jpackage("app-image", app);
    System.out.println("The folder Brickphone is ready. Its installer needs the WiX Toolset.");
    jpackage(
        "msi",
        app,
        List.of("--file-associations", SOURCES.resolve("replay.properties")),
        List.of("--win-menu", "--win-menu-group", "Brickphone", "--win-upgrade-uuid", UPGRADE_ID),
        // The default folder would be the one that holds the user's cache.
        List.of("--win-per-user-install", "--install-dir", "Programs\\Brickphone"));
  }

  private void mac() throws IOException {
    if (Runtime.version().feature() < 25) {
      throw new IOException("Build the .dmg with JDK 25, so that GIFs reach the clipboard.");
    }
    Path icon = Files.write(WORK.resolve("icon.icns"), IconFiles.icns());
    jpackage(
        "dmg",
        List.of("--name", "Brickphone", "--icon", icon, "--mac-package-identifier", "brickphone"),
        List.of("--java-options", "--add-exports java.desktop/com.apple.eawt=ALL-UNNAMED"),
        List.of("--file-associations", SOURCES.resolve("replay.properties")));
  }

  private void jpackage(String type, List<?>... options) throws IOException {
    List<Object> words = new ArrayList<>(List.of(Steps.jdkTool("jpackage"), "--type", type));
    words.addAll(List.of("--dest", FOLDER, "--runtime-image", runtime, "--input", input));
    words.addAll(List.of("--main-jar", "brickphone.jar", "--java-options", JVM_OPTIONS));
    words.addAll(List.of("--app-version", version, "--vendor", "Brickphone"));
    for (List<?> some : options) {
      words.addAll(some);
    }
    Steps.run(words.toArray());
  }
}
