package brickphone.loader;

import static brickphone.loader.Outcomes.errorOf;
import static brickphone.loader.Outcomes.play;
import static brickphone.testing.UserApps.jar;
import static brickphone.testing.UserApps.save;
import static brickphone.testing.UserApps.source;
import static brickphone.testing.UserApps.write;
import static org.assertj.core.api.Assertions.assertThat;

import brickphone.core.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JarTest {
  @TempDir Path folder;
  @TempDir Path contents;

  @Test
  void findsTheAppItsPicturesAndResourcesAndLetsGoOfTheFile() throws IOException {
    String members =
        """
        public void start(Phone p) {
          int words = new java.util.Scanner(getClass().getResourceAsStream("n.txt")).nextInt();
          p.score(p.picture("near.png").width() + p.picture("top.png").width() + words);
        }""";
    Path source = write(folder.resolve("Maze.java"), "package games;" + source("Maze", members));
    write(contents.resolve("games/n.txt"), "100");
    ResourcesTest.savePng(contents.resolve("games/near.png"), 20);
    ResourcesTest.savePng(contents.resolve("top.png"), 3);
    Path jar = jar(folder.resolve("any.jar"), contents, source);

    Program program = AppFile.at(jar).load();
    Files.write(jar, new byte[0]);

    assertThat(play(program, "").score()).isEqualTo(123);
  }

  @Test
  void ofSeveralAppsTakesTheOneThatTheJarIsNamedAfter() throws IOException {
    Path jar =
        jar(folder.resolve("both.jar"), contents, save(folder, "A", ""), save(folder, "B", ""));

    assertThat(errorOf(jar)).hasMessageContaining("several apps in it: A, B");
    assertThat(AppFile.at(Files.move(jar, folder.resolve("b.jar"))).load().id()).isEqualTo("b");
  }

  @Test
  void saysWhereThereIsNoApp() {
    Path jar =
        jar(folder.resolve("a.jar"), contents, write(folder.resolve("A.java"), "class A {}"));

    assertThat(errorOf(jar)).hasMessageEndingWith("no app in it. One class must implement App.");
  }

  @Test
  void saysWhereItNeedsANewerJava() throws IOException {
    jar(folder.resolve("a.jar"), contents, save(folder, "A", ""));
    byte[] bytes = Files.readAllBytes(contents.resolve("A.class"));
    bytes[7] = 120; // The major version.

    assertThat(errorOf(zip("A.class", bytes))).hasMessageContaining("built for a newer Java");
  }

  @Test
  void refusesWhatUnpacksPastTheLimit() throws IOException {
    assertThat(errorOf(zip("zeros", new byte[33 << 20]))).hasMessageContaining("limit of 32 MB");
  }

  private Path zip(String name, byte[] bytes) throws IOException {
    Path jar = folder.resolve("zip.jar");
    try (var zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      zip.putNextEntry(new ZipEntry(name));
      zip.write(bytes);
    }
    return jar;
  }
}
