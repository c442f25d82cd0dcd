package brickphone.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import brickphone.testing.Commands;
import brickphone.testing.Jar;
import brickphone.testing.Tools;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands that need no window, and what is refused before one opens. */
class CommandLineIT {
  @TempDir Path folder;

  private Jar.Result run(String args) {
    return Commands.run(folder, args.split(" ", -1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"play", "watch", "export", "trace", "verify", "list", "new", "pack", "tune"})
  void everyCommandHasHelp(String command) {
    Jar.Result help = run(command + " --help");
    assertThat(help.status()).isZero();
    assertThat(help.out()).startsWith("Usage: brickphone " + command).contains("--home");
  }

  @Test
  void version() throws IOException {
    String version = Files.readString(Path.of("pom.xml")).split("</?version>", 3)[1];
    assertThat(Jar.run(folder, "--version").out().strip()).isEqualTo("Brickphone " + version);
    try (FileSystem jar = FileSystems.newFileSystem(Jar.FILE)) {
      assertThat(Files.readString(jar.getPath("brickphone/shell/menu/version.txt")).strip())
          .isEqualTo(version);
    }
  }

  @Test
  void listNamesAppsOptionsAndSkinsAndWritesNothing() {
    assertThat(run("list").out())
        .contains("snake-extra", "rush box sprint ladder zen (default rush)", "classic");
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          play snak                          | Did you mean "snake"?
          play snake --set level=10          | unknown level "10"
          play snake --set level             | KEY=VALUE
          play snake --seed -1               | the seed must be a whole number
          --record old.gif                   | add --force
          --save-replay old.gif              | add --force
          --record nowhere/a.gif             | can't write nowhere/a.gif
          --skin clasic                      | Did you mean "classic"?
          --look shiny                       | lcd, flat
          --recrod a.gif                     | Did you mean --record?
          snake                              | Try: play snake
          bad.replay                         | bad.replay, line 2: unknown word "wiat"
          --mute bad.replay --look flat      | bad.replay, line 2: unknown word "wiat"
          --app None.java bad.replay         | None.java
          MISSING.GIF                        | can't read MISSING.GIF
          exprot bad.replay                  | Did you mean "export"?
          bad.replay list                    | unknown command "bad.repl
          play old.gif                       | try: watch old.gif
          exprot                             | Did you mean "export"?
          --look flat export a -o old.gif    | --look must come after export
          --mute list                        | --mute is not an option of list
          trace                              | REPLAY
          trace missing.replay               | can't read missing.replay
          watch bad.replay                   | bad.replay, line 2: unknown word "wiat"
          """)
  void anErrorGetsAPlainMessageAndLosesNothing(String args, String message) throws IOException {
    Path old = Files.writeString(folder.resolve("old.gif"), "precious");
    Files.writeString(folder.resolve("bad.replay"), "app snake\nwiat 5");
    Jar.Result result = run(args);
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err())
        .startsWith("brickphone: ")
        .contains(message)
        .doesNotContain("Exception");
    assertThat(result.err().lines().count()).isLessThanOrEqualTo(2);
    assertThat(old).hasContent("precious");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--mute", "play snake --record old.gif --force"})
  void withNoDisplayTheWindowSaysSoAndLosesNothing(String args) throws IOException {
    Path old = Files.writeString(folder.resolve("old.gif"), "precious");

    Jar.Result result = Jar.run(folder, args.split(" ", -1));

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("DISPLAY").doesNotContain("Exception");
    assertThat(old).hasContent("precious");
  }

  @Test
  void aReplayIgnoresTheUsersSettingsAndAFailedCheckIsStatus1() throws IOException {
    Files.writeString(folder.resolve("settings.txt"), "snake.maze = 1\n");
    Files.writeString(folder.resolve("a.replay"), "app snake\nwait 9s\nexpect score 5\n");
    Jar.Result result = Jar.run(folder, "--home", ".", "trace", "a.replay");
    assertThat(result.out()).endsWith("{\"t\":9000,\"end\":\"stopped\",\"score\":0}\n");
    assertThat(result.err()).contains("a.replay, line 3: expected score 5, but it is 0.");
    assertThat(result.status()).isEqualTo(1);
  }

  @Test
  void aBotIsAnsweredAsItsLinesArriveAndNeedNotCloseItsPipe() throws Exception {
    Process process = Jar.command(folder, "trace", "-").start();
    try {
      PrintStream in = new PrintStream(process.getOutputStream(), true, UTF_8);
      Iterator<String> out =
          process.inputReader().lines().filter(line -> line.matches(".*(ready|end).*")).iterator();
      in.println("app snake\nset maze 1\nwait 100");
      assertThat(out.next()).isEqualTo("{\"t\":100,\"ready\":true}");
      in.println("wait 1h");
      assertThat(out.next()).isEqualTo("{\"t\":3988,\"end\":\"finished\",\"score\":0}");
      assertThat(process.waitFor(1, TimeUnit.MINUTES)).isTrue();
      assertThat(process.exitValue()).isZero();
    } finally {
      process.destroyForcibly();
    }
  }

  @Test
  void checksAfterTheEndOfAPipedGameStillCount() throws IOException {
    Path replay =
        Files.writeString(folder.resolve("a.replay"), "app snake1\nwait 1h\nexpect score 1\n");
    assertThat(Jar.run(Jar.command(folder, "trace", "-").redirectInput(replay.toFile())).status())
        .isEqualTo(1);
  }

  @Test
  void everythingWorksInAFolderWithSpacesAndOtherScripts() throws IOException {
    Tools.assumeUnlessCi(
        System.getProperty("sun.jnu.encoding").equals("UTF-8"), "the locale is not UTF-8");
    Path odd = Files.createDirectory(folder.resolve("Jeux é 蛇 #1 100%"));
    Path skin = Files.copy(Path.of("skins/compact.svg"), odd.resolve("ma peau.svg"));
    Path replay = Files.writeString(odd.resolve("@蛇.replay"), "app snake\nwait 500");
    Path gif = odd.resolve("蛇 100%.gif");
    ProcessBuilder export =
        Jar.command(
            odd,
            "export",
            "@蛇.replay",
            "--home",
            odd.toString(),
            "--skin",
            skin.toString(),
            "-o",
            gif.toString());
    Jar.useCopy(export, odd);
    assertThat(Jar.run(export).err()).isEmpty();
    assertThat(gif).isNotEmptyFile();

    ProcessBuilder plainLocale = Jar.command(folder, "trace", replay.toString());
    plainLocale.environment().put("LC_ALL", "C");
    Jar.Result refusal = Jar.run(plainLocale);
    assertThat(refusal.status()).isEqualTo(2);
    assertThat(refusal.err()).contains("UTF-8 locale");
  }
}
