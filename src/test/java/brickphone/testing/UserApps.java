package brickphone.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;

/** Writes and builds apps as their authors do. */
public final class UserApps {
  private UserApps() {}

  /** Returns the source of an app that has a field {@code phone}. The members are on line 3. */
  public static String source(String name, String members) {
    return "import brickphone.api.*;\npublic class "
        + name
        + " implements App { Phone phone;\n"
        + members
        + (members.contains("void start(") ? "" : "\npublic void start(Phone p) { phone = p; }")
        + (members.contains("void draw(") ? "" : "\npublic void draw(Screen s) {}")
        + "\n}\n";
  }

  /** Saves {@link #source} as NAME.java. */
  public static Path save(Path folder, String name, String members) {
    return write(folder.resolve(name + ".java"), source(name, members));
  }

  public static Path write(Path file, String text) {
    try {
      Files.createDirectories(file.getParent());
      return Files.writeString(file, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Compiles the sources into a folder, and packs all that is in that folder as a jar. */
  public static Path jar(Path jar, Path contents, Path... sources) {
    List<String> javac = new ArrayList<>(List.of("-cp", "target/classes", "-d", "" + contents));
    for (Path source : sources) {
      javac.add(source.toString());
    }
    run("javac", javac);
    run("jar", List.of("--create", "--file", jar.toString(), "-C", contents.toString(), "."));
    return jar;
  }

  private static void run(String name, List<String> args) {
    ToolProvider tool = ToolProvider.findFirst(name).orElseThrow();
    assertThat(tool.run(System.out, System.err, args.toArray(String[]::new))).isZero();
  }
}
