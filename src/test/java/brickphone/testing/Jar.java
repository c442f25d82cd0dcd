package brickphone.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs the built jar as a user does. For tests named *IT. */
public final class Jar {
  public static final Path FILE = Path.of("target/brickphone.jar").toAbsolutePath();
  public static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  public record Result(int status, String out, String err) {}

  private Jar() {}

  /**
   * Prepares the jar to run in a folder, with no display, and with the user's own folders moved
   * into that folder. Options for the JVM can be added to the command at index 1.
   */
  public static ProcessBuilder command(Path folder, String... args) {
    List<String> command = new ArrayList<>(List.of(JAVA, "-jar", FILE.toString()));
    command.addAll(1, options());
    command.addAll(List.of(args));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    Map<String, String> environment = builder.environment();
    environment.keySet().removeIf(name -> name.matches("XDG_.*|.*DISPLAY|JAVA_TOOL_OPTIONS"));
    environment.put("HOME", folder.resolve("user").toString());
    environment.put("LC_ALL", "C.UTF-8");
    return builder;
  }

  /** Returns the options that make a short-lived JVM cheaper. Benchmarks get none. */
  public static List<String> options() {
    String jit = System.getProperty("test.jit");
    return jit == null
        ? List.of()
        : Stream.concat(Stream.of(jit), ClassArchive.OPTIONS.stream()).toList();
  }

  /** Makes a command run a copy of the jar, from another folder. */
  public static void useCopy(ProcessBuilder jar, Path folder) throws IOException {
    Path copy = Files.copy(FILE, folder.resolve("brickphone.jar"), REPLACE_EXISTING);
    jar.command().set(jar.command().indexOf("-jar") + 1, copy.toString());
  }

  public static Result run(Path folder, String... args) {
    return run(command(folder, args));
  }

  /** Runs any program to its end, with nothing on its standard input unless that is redirected. */
  public static Result run(ProcessBuilder builder) {
    try {
      Path out = Files.createTempFile("brickphone", ".out");
      Path err = Files.createTempFile("brickphone", ".err");
      Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
      try {
        process.getOutputStream().close();
        assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("%s ends", builder.command()).isTrue();
        return new Result(process.exitValue(), text(out), text(err));
      } finally {
        process.destroyForcibly();
        Files.delete(out);
        Files.delete(err);
      }
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  private static String text(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8);
  }
}
