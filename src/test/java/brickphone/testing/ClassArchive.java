package brickphone.testing;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The classes of the jar, the compiler and Java2D, parsed once in a build for all the JVMs that
 * tests start. A JVM that can't use the archive, as with a copy of the jar, starts as usual.
 */
final class ClassArchive {
  private static final Path FOLDER = Jar.FILE.resolveSibling("test-class-archive");
  private static final String TRAINING =
      "export examples/Lander.replay --app examples/Lander.java --skin classic --scale 1 --to 1s";

  /** The JVM would say on standard output that it can't use the archive. */
  static final List<String> OPTIONS =
      List.of("-Xlog:disable", "-XX:-UsePerfData", "-XX:SharedArchiveFile=" + make());

  private ClassArchive() {}

  private static Path make() {
    Path archive = FOLDER.resolve(Runtime.version() + ".jsa");
    try (FileChannel lock =
        FileChannel.open(Files.createDirectories(FOLDER).resolve("lock"), CREATE, WRITE)) {
      lock.lock(); // Tests run in several JVMs at once.
      if (archive.toFile().lastModified() < Jar.FILE.toFile().lastModified()) {
        List<String> command = new ArrayList<>(List.of(Jar.JAVA, "-XX:TieredStopAtLevel=1"));
        command.addAll(List.of("-XX:ArchiveClassesAtExit=" + archive, "-jar", "" + Jar.FILE));
        command.addAll(List.of(TRAINING.split(" ")));
        command.addAll(List.of("--home", "" + FOLDER, "-o", "" + FOLDER.resolve("a.gif")));
        Jar.run(new ProcessBuilder(command));
      }
      return archive;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
