package brickphone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.testing.Commands;
import brickphone.testing.Games;
import brickphone.testing.Jar;
import brickphone.testing.Tools;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Does what {@code new} and docs/apps.md tell an author to do. */
class ManualIT {
  @TempDir Path folder;

  /** Prepares a line for a shell, in which java is the one that runs the tests. */
  static ProcessBuilder shell(Path folder, String line) throws IOException {
    ProcessBuilder shell = Jar.command(folder).command("sh", "-c", line);
    // JAVA_TOOL_OPTIONS would be simpler than a script, but the JVM announces it on standard error.
    Path scripts = Files.createDirectories(folder.resolve("user/bin"));
    if (Files.notExists(scripts.resolve("java"))) {
      String java =
          Stream.concat(Stream.of(Jar.JAVA), Jar.options().stream())
              .map(word -> "'" + word.replace("'", "'\\''") + "'")
              .collect(Collectors.joining(" "));
      String script = "#!/bin/sh\nexec " + java + " \"$@\"\n";
      assertThat(Files.writeString(scripts.resolve("java"), script).toFile().setExecutable(true))
          .isTrue();
    }
    String tools = scripts + File.pathSeparator + Path.of(Jar.JAVA).getParent();
    shell.environment().merge("PATH", tools + File.pathSeparator, (path, first) -> first + path);
    return shell;
  }

  @Test
  void newPrintsCommandsThatWorkAsPrinted() throws IOException {
    Tools.require("sh");
    String line =
        """
        d="$(printf 'Zo\\303\\253')'s #1 100%" && mkdir "$d" && cp "$JAR" "$d" &&
        java -jar "$d/brickphone.jar" new Rally > next && grep -e ' verify ' next | sh -e;
        status=$?; rm -r "$d"; exit $status""";
    ProcessBuilder shell = shell(folder, line);
    shell.environment().put("JAR", Jar.FILE.toString());

    Jar.Result result = Jar.run(shell);

    assertThat(result.status()).as(result.err()).isZero();
    assertThat(result.out()).startsWith("Rally.replay: ok, score 7");
  }

  @Test
  void theExampleBuildsAsAJar() throws IOException {
    Tools.require("sh");
    Files.createSymbolicLink(folder.resolve("brickphone.jar"), Jar.FILE);
    for (String name : List.of("Lander.java", "Lander.replay", "earth.png")) {
      Files.copy(Path.of("examples", name), folder.resolve(name));
    }
    Matcher commands =
        Pattern.compile("(?s)```sh\n(javac.*?)```")
            .matcher(Files.readString(Path.of("docs/apps.md")));
    assertThat(commands.find()).isTrue();

    assertThat(Jar.run(shell(folder, commands.group(1)))).isEqualTo(new Jar.Result(0, "", ""));
    Files.delete(folder.resolve("earth.png"));

    assertThat(Commands.run(folder, "verify", "Lander.replay", "--app", "lander.jar").out())
        .startsWith("Lander.replay: ok, score 142");
    assertThat(folder.resolve("classes/brickphone")).doesNotExist();
  }

  @Test
  void theBotScoresAtSnake() throws IOException {
    Tools.require("sh", "python3");
    ProcessBuilder bot = shell(folder, "python3 \"$@\"");
    bot.command()
        .addAll(List.of("sh", "" + Path.of("docs/bot.py").toAbsolutePath(), "" + Jar.FILE));

    Jar.Result result = Jar.run(bot);

    assertThat(result.status()).as(result.err()).isZero();
    assertThat(Games.play(result.out()).score()).isGreaterThan(200);
  }
}
