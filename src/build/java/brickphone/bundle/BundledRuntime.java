package brickphone.bundle;

import brickphone.io.Platform;
import brickphone.testing.Await;
import brickphone.testing.XDisplay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Makes the bundle's Java, with a class-data archive of the JDK's classes that a launch loads. That
 * archive names no jar, so it holds wherever the bundle is put.
 */
final class BundledRuntime {
  /** Without jdk.accessibility, AWT fails where Windows' screen-reader bridge is switched on. */
  private static final String MODULES =
      "java.desktop,java.logging,jdk.accessibility,jdk.compiler,jdk.management,jdk.zipfs";

  /** The last part of the phone to start. */
  private static final String LAST_PACKAGE = "brickphone/desktop/gamepad/Sdl";

  private final Path java;
  private final Path jar;
  private final Set<String> classes = new LinkedHashSet<>();

  private BundledRuntime(Path folder, Path jar) {
    java = folder.resolve("bin/java");
    this.jar = jar;
  }

  static void build(Path folder, Path jar) throws IOException {
    Steps.run(
        Steps.jdkTool("jlink"),
        "--add-modules=" + MODULES,
        "--strip-debug",
        "--no-header-files",
        "--no-man-pages",
        "--output=" + folder);
    addOwnLicence(folder.resolve("legal/java.base"));
    BundledRuntime runtime = new BundledRuntime(folder, jar);
    if (Platform.X11 && System.getenv("DISPLAY") == null) {
      try (XDisplay display = XDisplay.start()) {
        runtime.train(display::on);
      }
    } else {
      runtime.train(program -> program);
    }
    Path list = Files.write(folder.resolve("lib/classlist"), runtime.classes);
    Steps.run(runtime.java, "-Xshare:dump", "-XX:SharedClassListFile=" + list);
  }

  /** Debian's JDK keeps its own terms among the system's documents, where jlink doesn't look. */
  private static void addOwnLicence(Path legal) throws IOException {
    if (!Files.exists(legal.resolve("LICENSE"))) {
      String jdk = "openjdk-" + Runtime.version().feature() + "-jre-headless";
      Files.copy(Path.of("/usr/share/common-licenses/GPL-2"), legal.resolve("LICENSE"));
      Files.copy(Path.of("/usr/share/doc", jdk, "copyright"), legal.resolve("copyright"));
    }
  }

  /** Notes the classes of a first launch, into a game, and of a later one. */
  private void train(UnaryOperator<ProcessBuilder> onDisplay) throws IOException {
    for (List<String> args : List.of(List.of("play", "snake"), List.<String>of())) {
      Path list = Files.createTempFile(Bundle.WORK, "classes", ".txt");
      List<String> words = new ArrayList<>(List.of("" + java, "-XX:DumpLoadedClassList=" + list));
      words.addAll(List.of("-jar", "" + jar, "--mute", "--home", "" + Bundle.WORK.resolve("home")));
      words.addAll(args);
      Process phone = onDisplay.apply(new ProcessBuilder(words)).inheritIO().start();
      try {
        Await.until("the phone to open and settle", () -> hasSettled(list));
      } finally {
        phone.destroyForcibly().onExit().join();
      }
      // Ids hold within one list only.
      Files.readAllLines(list).forEach(line -> classes.add(line.replaceFirst(" id: .*", "")));
    }
  }

  private static boolean hasSettled(Path list) throws IOException {
    return Files.getLastModifiedTime(list).toInstant().plusSeconds(3).isBefore(Instant.now())
        && Files.readString(list).contains(LAST_PACKAGE);
  }
}
