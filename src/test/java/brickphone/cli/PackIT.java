package brickphone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.core.Frame;
import brickphone.testing.Commands;
import brickphone.testing.Jar;
import brickphone.testing.LivePhone;
import brickphone.testing.UserApps;
import brickphone.testing.XDisplay;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PackIT {
  /** Draws a bar as tall as its text file says, with a pixel for each key so far. */
  private static final String BAR =
      """
      int keys = 1;
      String later = "scores.csv";
      public About about() { return About.named("Tom & <Jerry>"); }
      public void keyDown(Key key) { phone.score(++keys); }
      public void draw(Screen s) { s.fill(0, 0, keys, Size.in(phone)); }""";

  @TempDir Path author;
  @TempDir Path player;

  @BeforeEach
  void writeTheApp() {
    UserApps.save(author, "Bar", BAR);
    UserApps.write(
        author.resolve("Size.java"),
        """
        class Size {
          static int in(brickphone.api.Phone p) { return p.text("data/size.txt").length(); }
        }""");
    UserApps.write(author.resolve("data/size.txt"), "five\r\n");
  }

  private static Frame bar(int width) {
    return Frame.drawn(screen -> screen.fill(0, 0, width, 5));
  }

  private ProcessBuilder packed(String jar, String... args) {
    ProcessBuilder command = Jar.command(player, args);
    List<String> words = command.command();
    words.set(words.indexOf("-jar") + 1, author.resolve(jar).toString());
    return command;
  }

  private Jar.Result pack(String args) {
    return Commands.run(author, ("pack " + args).split(" ", -1));
  }

  @Test
  void holdsTheNamedFilesAndTheLicencesAndNothingOfItsAuthors() throws IOException {
    for (String name : List.of("shot.png", "taxes/2026.txt", "scores.csv", "extra.bin")) {
      UserApps.write(author.resolve(name), "");
    }
    String notes = "<svg xmlns:inkscape=\"i\" inkscape:export-filename=\"/home/ann/a.png\"";
    String svg = Files.readString(Path.of("skins/compact.svg"));
    UserApps.write(player.resolve("a.svg"), svg.replace("<svg", notes));

    Jar.Result result = pack("Bar.java -o bar.jar --include=extra.bin --skin " + player + "/a.svg");

    assertThat(result.out())
        .startsWith("Taking data/size.txt\nTaking extra.bin\nTaking scores.csv\nLeft out 2 files")
        .contains("--include", "Wrote bar.jar: Tom & <Jerry>, ", "Java 17");
    try (FileSystem jar = FileSystems.newFileSystem(author.resolve("bar.jar"));
        Stream<Path> files = Files.walk(jar.getPath("/"))) {
      assertThat(files.map(Path::toString))
          .noneMatch(name -> name.matches(".*(shot.png|taxes|\\.java)"));
      assertThat(jar.getPath("brickphone/packed/skin.svg"))
          .content()
          .contains("<svg")
          .doesNotContain("/home/ann");
      assertThat(Files.readString(jar.getPath("META-INF/LICENSE")))
          .isEqualTo(Files.readString(Path.of("LICENSE")));
      String notice = Files.readString(jar.getPath("META-INF/NOTICE.txt"));
      assertThat(Pattern.compile("\\S+\\.txt").matcher(notice).results().map(MatchResult::group))
          .contains("ASM.txt", "libffi.txt", "Apache-2.0.txt")
          .allMatch(name -> Files.exists(jar.getPath("META-INF/licences", name)));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"start(Phone p) {", "drawTitlePicture(Screen s, Phone p) {"})
  void failsIfTheGameCrashesAsItStartsWithOnlyThePackedFiles(String method) {
    String about = "public About about() { return About.named(\"A\"); } String n = \"size\";";
    String reads = " p.text(String.join(\"/\", \"data\", n + \".txt\")); }";
    UserApps.save(author, "A", about + "public void " + method + reads);

    Jar.Result result = Commands.run(author, "pack", "A.java", "-o", "a.jar");

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).contains("Left out 1 file ", "--include");
    assertThat(result.err()).contains("only the packed files", "data/size.txt", "A.java:3");
    assertThat(author.resolve("a.jar")).doesNotExist();
  }

  @Test
  void refusesAnAppWithNoAboutAndNamesTheIdOfItsOldSaves() {
    UserApps.save(author, "Game", "");

    Jar.Result result = Commands.run(author, "pack", "Game.java", "-o", "a.jar");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("no about()", "withId(\"game-", "withId(\"game\") keeps");
    assertThat(author.resolve("a.jar")).doesNotExist();
  }

  @Test
  void opensOnItsGameUnderItsNameAndContinuesFromSavesOfItsOwn() throws IOException {
    assertThat(pack("Bar.java -o bar.jar").status()).isZero();
    try (XDisplay display = XDisplay.start()) {
      try (LivePhone phone = LivePhone.start(display, packed("bar.jar"), "^Tom.&.<Jerry>$")) {
        phone.key("Escape Escape Return 1 1");
        phone.awaitFrame(bar(3));
        assertThat(phone.quit().err()).isEmpty();
      }
      try (LivePhone phone = LivePhone.start(display, packed("bar.jar"), "^Tom")) {
        phone.key("Return");
        phone.awaitFrame(bar(3));
      }
    }
    assertThat(player.resolve("user/.local/share/brickphone").toFile().list())
        .containsExactly("packed");
    // This is where 1.1.0 kept the saves of an app that has only a name.
    assertThat(player.resolve("user/.local/share/brickphone/packed/tom-jerry"))
        .isNotEmptyDirectory();
  }

  @Test
  void aPackedJarIsAnAppThatCanBePackedAgain() {
    UserApps.write(player.resolve("a.replay"), "app tom-jerry\ntap 1\nexpect score 2\n");
    pack("Bar.java -o one.jar");

    assertThat(pack("one.jar -o two.jar").out()).startsWith("Taking data/size.txt\nWrote");
    String two = author.resolve("two.jar").toString();
    assertThat(Commands.run(player, "verify", "a.replay", "--app", two).out())
        .contains("ok, score 2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Bar.java -o bar.exe                 | pack writes a .jar, .html or .zip file
          Bar.java -o bar.jar --include=a.csv | a.csv matches no file
          Bar.java -o gone/bar.jar            | can't write gone/bar.jar
          Bar.java -o bar.jar --skin clasic   | Did you mean "classic"?
          Bar.java -o bar.jar --palette mnit  | Did you mean "mint"?
          Size.java -o bar.jar                | there is no app in it
          Gone.java -o bar.jar                | no such file
          """)
  void saysWhatIsWrongAndLeavesNothing(String args, String message) {
    Jar.Result result = pack(args);

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(message);
    assertThat(author.toFile().list()).containsOnly("Bar.java", "Size.java", "data");
  }

  @Test
  void thePlainJarSaysWhichMakesPages() {
    assertThat(pack("Bar.java -o bar.html").err()).contains("brickphone-web.jar");
  }

  @Test
  void neverReplacesItsOwnInput() throws IOException {
    Path old = Files.writeString(author.resolve("bar.jar"), "old");

    assertThat(Commands.run(author, "pack", "bar.jar", "-o", "bar.jar").err())
        .contains("own input");
    assertThat(old).hasContent("old");
  }
}
