package brickphone.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.cli.Launcher;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs a command in this JVM, which is far quicker than {@link Jar}. It takes over the standard
 * streams, so it is for tests named *IT, of which a JVM runs one at a time.
 */
public final class Commands {
  private static final String FILE_NAME = "[^-].*\\.[a-zA-Z]\\w*";

  private Commands() {}

  /**
   * Runs a command as if in a folder, and with a home of its own in it. A JVM can't change its
   * folder, so each argument that ends as a file does is taken from there, unless it is written as
   * --option=value.
   */
  public static Jar.Result run(Path folder, String... args) {
    String here = folder + File.separator;
    List<String> words = new ArrayList<>(List.of("--home=" + here + "user"));
    for (String arg : args) {
      words.add(arg.matches(FILE_NAME) && !new File(arg).isAbsolute() ? here + arg : arg);
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    PrintStream usualOut = System.out;
    PrintStream usualErr = System.err;
    Thread.UncaughtExceptionHandler usualHandler = Thread.getDefaultUncaughtExceptionHandler();
    System.setOut(new PrintStream(out, true, UTF_8));
    System.setErr(new PrintStream(err, true, UTF_8));
    try {
      int status = Launcher.run(words.toArray(String[]::new));
      return new Jar.Result(
          status, out.toString(UTF_8).replace(here, ""), err.toString(UTF_8).replace(here, ""));
    } finally {
      System.setOut(usualOut);
      System.setErr(usualErr);
      Thread.setDefaultUncaughtExceptionHandler(usualHandler);
    }
  }
}
