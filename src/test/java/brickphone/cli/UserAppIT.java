package brickphone.cli;

import static brickphone.testing.UserApps.jar;
import static brickphone.testing.UserApps.save;
import static brickphone.testing.UserApps.write;
import static org.assertj.core.api.Assertions.assertThat;

import brickphone.testing.Commands;
import brickphone.testing.Jar;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Users' apps in the commands that have no window. */
class UserAppIT {
  private static final String TROUBLE =
      """
      public void keyDown(Key k) {
        System.out.println("chatter");
        if (k == Key.ONE) throw new IllegalStateException("oops");
        while (k == Key.TWO) {}
        if (k == Key.THREE) try { Thread.sleep(2600); } catch (InterruptedException e) { return; }
        phone.score(k.digit());
      }""";

  @TempDir Path folder;

  @BeforeEach
  void buildAJar() {
    jar(folder.resolve("a.jar"), folder.resolve("classes"), save(folder, "A", TROUBLE));
  }

  @ParameterizedTest
  @CsvSource({
    "verify,          1, IllegalStateException: oops, 5",
    "trace,           1, IllegalStateException: oops, 5",
    "trace,           2, keyDown() hung for 2 s,      6"
  })
  void aCrashOrHangGivesTheAppsStack(String command, int key, String message, int line) {
    Jar.Result result = Jar.run(tapping(key, command + " --app a.jar"));

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains(message).endsWith("\tat A.keyDown(A.java:" + line + ")\n");
    assertThat(folder.resolve("a.gif")).doesNotExist();
  }

  @Test
  void aDebuggerMayTakeItsTimeAndPrintingSpoilsNoTrace() {
    Jar.Result result = Jar.run(tapping(3, "trace --app a.jar --no-timeout"));

    assertThat(result.status()).isZero();
    assertThat(result.out().lines()).allMatch(line -> line.startsWith("{\"t\":"));
    assertThat(result.out()).endsWith("\"end\":\"stopped\",\"score\":3}\n");
    assertThat(result.err()).isEqualTo("chatter\n");
  }

  @Test
  void aCompileErrorNamesItsLine() {
    save(folder, "A", "int x = 1");
    write(folder.resolve("a.replay"), "app a");

    assertThat(Commands.run(folder, "verify", "a.replay", "--app", "A.java"))
        .isEqualTo(
            new Jar.Result(2, "", "brickphone: A.java:3: ';' expected\nint x = 1\n         ^\n"));
  }

  @Test
  void aJavaWithoutACompilerRunsJarsAndSaysWhatSourceNeeds() {
    ProcessBuilder source = tapping(5, "verify --app A.java");
    ProcessBuilder jar = tapping(5, "verify --app a.jar");
    source.command().add(1, "--limit-modules=java.desktop");
    jar.command().add(1, "--limit-modules=java.desktop");

    Jar.Result refusal = Jar.run(source);
    assertThat(refusal.status()).isEqualTo(2);
    assertThat(refusal.err()).contains("Install a JDK").hasLineCount(2);
    assertThat(Jar.run(jar).out()).isEqualTo("a.replay: ok, score 5 (a)\n");
  }

  private ProcessBuilder tapping(int key, String command) {
    write(folder.resolve("a.replay"), "app a\nwait 1s\ntap " + key);
    return Jar.command(folder, (command + " a.replay").split(" "));
  }
}
